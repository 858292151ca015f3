// Reads arguments as whatever types a function takes, and writes what it gives.
// It shares a package with the source, so each name has a prefix.
package main

import (
	"bufio"
	"math"
	"os"
	"reflect"
	"strconv"
	"strings"
)

type judgeRefusal string

const judgeMisfit = judgeRefusal("an argument does not fit its parameter.")

// What is left of a request.
type judgeWords []string

func (words *judgeWords) next() string {
	word := (*words)[0]
	*words = (*words)[1:]
	return word
}

func (words *judgeWords) number() int {
	number, _ := strconv.Atoi(words.next())
	return number
}

func judgeRequire(holds bool) {
	if !holds {
		panic(judgeMisfit)
	}
}

func (words *judgeWords) read(target reflect.Value) {
	kind := target.Kind()
	// A big.Int reads itself.
	if big, ok := target.Addr().Interface().(interface{ UnmarshalText([]byte) error }); ok {
		judgeRequire(words.next() == "i" && big.UnmarshalText([]byte(words.next())) == nil)
		return
	}
	if kind == reflect.Ptr {
		target.Set(reflect.New(target.Type().Elem()))
		words.read(target.Elem())
		return
	}
	if kind == reflect.Interface {
		usual := map[string]any{"i": 0, "f": 0.0, "b": false, "s": "", "c": 'c', "l": []any{}, "m": map[any]any{}}
		example, ok := usual[(*words)[0]]
		judgeRequire(ok && target.NumMethod() == 0)
		value := reflect.New(reflect.TypeOf(example)).Elem()
		words.read(value)
		target.Set(value)
		return
	}
	switch tag := words.next(); tag {
	case "s":
		words.readText(target)
	case "l":
		count := words.number()
		if kind == reflect.Slice {
			target.Set(reflect.MakeSlice(target.Type(), count, count))
		}
		judgeRequire((kind == reflect.Slice || kind == reflect.Array) && target.Len() == count)
		for at := 0; at < count; at++ {
			words.read(target.Index(at))
		}
	case "m":
		judgeRequire(kind == reflect.Map)
		target.Set(reflect.MakeMap(target.Type()))
		for count := words.number(); count > 0; count-- {
			key, each := reflect.New(target.Type().Key()).Elem(), reflect.New(target.Type().Elem()).Elem()
			words.read(key)
			words.read(each)
			target.SetMapIndex(key, each)
		}
	default:
		judgeRequire(tag != "n")
		judgeSetScalar(target, tag, words.next())
	}
}

func (words *judgeWords) readText(target reflect.Value) {
	codes := make([]rune, words.number())
	for at := range codes {
		codes[at] = rune(words.number())
	}
	switch target.Interface().(type) {
	case string, []byte:
		target.Set(reflect.ValueOf(string(codes)).Convert(target.Type()))
	default:
		judgeRequire(len(codes) == 1)
		judgeSetScalar(target, "c", strconv.Itoa(int(codes[0])))
	}
}

func judgeSetScalar(target reflect.Value, tag, word string) {
	kind := target.Kind()
	isWhole := tag == "i" || tag == "c" && (kind == reflect.Int32 || kind == reflect.Uint8)
	switch {
	case tag == "b" && kind == reflect.Bool:
		target.SetBool(word == "1")
	case tag == "c" && kind == reflect.String:
		code, _ := strconv.Atoi(word)
		target.SetString(string(rune(code)))
	case isWhole && target.CanInt():
		whole, err := strconv.ParseInt(word, 10, target.Type().Bits())
		judgeRequire(err == nil)
		target.SetInt(whole)
	case isWhole && target.CanUint():
		whole, err := strconv.ParseUint(word, 10, target.Type().Bits())
		judgeRequire(err == nil)
		target.SetUint(whole)
	default:
		judgeRequire((tag == "i" || tag == "f") && target.CanFloat())
		number, _ := strconv.ParseFloat(word, 64)
		target.SetFloat(number)
	}
}

func judgeList(count int, item func(int) string) string {
	items := make([]string, count)
	for at := range items {
		items[at] = item(at)
	}
	return "[" + strings.Join(items, ",") + "]"
}

func judgeShow(value reflect.Value) string {
	if !value.IsValid() {
		return "null"
	}
	if value.Kind() == reflect.Struct && value.CanInterface() {
		address := reflect.New(value.Type())
		address.Elem().Set(value)
		if big, ok := address.Interface().(interface{ Text(int) string }); ok {
			return big.Text(10)
		}
	}
	switch kind := value.Kind(); {
	case kind == reflect.Ptr || kind == reflect.Interface:
		return judgeShow(value.Elem())
	case kind == reflect.Bool:
		return strconv.FormatBool(value.Bool())
	case value.CanInt():
		return strconv.FormatInt(value.Int(), 10)
	case value.CanUint():
		return strconv.FormatUint(value.Uint(), 10)
	case value.CanFloat() && math.IsInf(value.Float(), 0):
		return strings.TrimPrefix(strconv.FormatFloat(value.Float(), 'g', -1, 64), "+") + "inity"
	case value.CanFloat():
		return strconv.FormatFloat(value.Float(), 'g', -1, value.Type().Bits())
	case kind == reflect.String:
		return `{"codes":` + judgeShow(reflect.ValueOf([]rune(value.String()))) + "}"
	case kind == reflect.Slice || kind == reflect.Array:
		return judgeList(value.Len(), func(at int) string { return judgeShow(value.Index(at)) })
	case kind == reflect.Map:
		keys := value.MapKeys()
		return `{"map":` + judgeList(len(keys), func(at int) string {
			return "[" + judgeShow(keys[at]) + "," + judgeShow(value.MapIndex(keys[at])) + "]"
		}) + "}"
	case kind == reflect.Func:
		return `{"other":["<function>",true]}`
	}
	return `{"other":["<a value of another type>",true]}`
}

// Makes one call with the next `count` values of the request.
func (words *judgeWords) call(function reflect.Value, count int) (arguments, results []reflect.Value) {
	if function.Kind() != reflect.Func {
		panic(judgeRefusal("the function returns no func to take further arguments."))
	}
	takes := function.Type()
	last := takes.NumIn() - 1
	if count != last+1 && !(takes.IsVariadic() && count >= last) {
		panic(judgeRefusal("the function takes " + strconv.Itoa(last+1) + " arguments, but is given " + strconv.Itoa(count) + "."))
	}
	for at := 0; at < count; at++ {
		var parameter reflect.Type
		if takes.IsVariadic() && at >= last {
			parameter = takes.In(last).Elem()
		} else {
			parameter = takes.In(at)
		}
		arguments = append(arguments, reflect.New(parameter).Elem())
		words.read(arguments[at])
	}
	return arguments, function.Call(arguments)
}

func (words *judgeWords) answer(function reflect.Value, way, result string, givesText bool) (reply string) {
	defer func() {
		if problem := recover(); problem != nil {
			why, ok := problem.(judgeRefusal)
			if !ok {
				panic(problem)
			}
			reply = "!TypeError: " + string(why)
		}
	}()
	words.next()
	count := words.number()
	var arguments []reflect.Value
	for ; way == "curried" && count > 1; count-- {
		given, results := words.call(function, 1)
		judgeRequire(len(results) == 1)
		arguments, function = append(arguments, given...), results[0]
	}
	given, results := words.call(function, count)
	if holder, err := strconv.Atoi(result); err == nil {
		return judgeShow(append(arguments, given...)[holder])
	}
	switch {
	case result == "print" || len(results) == 0:
		return "null"
	case len(results) > 1:
		return `{"tuple":` + judgeList(len(results), func(at int) string { return judgeShow(results[at]) }) + "}"
	case givesText && (results[0].Kind() == reflect.Uint8 || results[0].Kind() == reflect.Int32):
		return `{"codes":[` + judgeShow(results[0]) + "]}"
	}
	return judgeShow(results[0])
}

func judgeServe(function any, greeting string, givesText bool) {
	way, result, marker, output := os.Args[2], os.Args[3], os.Args[6], os.Stdout
	requests, replies := bufio.NewReader(os.NewFile(3, "requests")), os.NewFile(4, "replies")
	replies.WriteString(greeting + "\n")
	for {
		line, err := requests.ReadString('\n')
		if err != nil {
			return
		}
		words := judgeWords(strings.Fields(line))
		reply := words.answer(reflect.ValueOf(function), way, result, givesText)
		if marker != "" {
			output.WriteString(marker)
		}
		replies.WriteString(reply + "\n")
	}
}
