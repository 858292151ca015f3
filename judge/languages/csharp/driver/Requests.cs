using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Numerics;
using System.Text;

// Reads tokens as plain values, and converts those for a parameter.
static partial class GolfJudgeDriver {
    static object Read(Queue<string> words) {
        string kind = words.Dequeue();
        if (kind == "n") return null;
        string word = words.Dequeue();
        if (kind == "i") return BigInteger.Parse(word);
        if (kind == "f") return double.Parse(word.Replace("inf", "Infinity").Replace("nan", "NaN"), CultureInfo.InvariantCulture);
        int count = int.Parse(word);
        switch (kind) {
            case "b": return count == 1;
            case "c": return count <= char.MaxValue ? (object) (char) count : char.ConvertFromUtf32(count);
            case "s": return string.Concat(Enumerable.Range(0, count).Select(_ => char.ConvertFromUtf32(int.Parse(words.Dequeue()))));
            case "l": return Enumerable.Range(0, count).Select(_ => Read(words)).ToList();
            default: return Enumerable.Range(0, count).ToDictionary(_ => Read(words), _ => Read(words));
        }
    }

    // Gives a value the type that a parameter declares. It never changes what the value is.
    static object Convert(object value, Type type) {
        type = type.IsByRef ? type.GetElementType() : Nullable.GetUnderlyingType(type) ?? type;
        var converted = value is List<object> ? Listed((List<object>) value, type)
            : value is IDictionary ? Mapped((IDictionary) value, type) : Scalar(value, type);
        if (converted == null ? !type.IsValueType : type.IsInstanceOfType(converted)) return converted;
        throw new ArgumentException("A parameter of type " + type.Name + " cannot take " + Reply(value));
    }

    static object Scalar(object value, Type type) {
        var code = Type.GetTypeCode(type);
        if (value is BigInteger) {
            var integer = (BigInteger) value;
            if (code >= TypeCode.SByte && code <= TypeCode.Decimal) return System.Convert.ChangeType(value.ToString(), type);
            if (type == typeof(BigInteger) || integer > long.MaxValue || integer < long.MinValue) return value;
            return (int) (long) integer == integer ? (object) (int) integer : (long) integer;
        }
        if (value is double && code >= TypeCode.Single && code <= TypeCode.Decimal) return System.Convert.ChangeType(value, type);
        if (value is char && type == typeof(string)) return value.ToString();
        if (value is string && type == typeof(StringBuilder)) return new StringBuilder((string) value);
        return type == typeof(char) && (value as string)?.Length == 1 ? ((string) value)[0] : value;
    }

    static object Listed(List<object> given, Type type) {
        var item = type.GetElementType() ?? type.GenericTypeArguments.FirstOrDefault() ?? typeof(object);
        if (type.IsArray && type.GetArrayRank() == 2) {
            var rows = (Array[]) Listed(given, item.MakeArrayType().MakeArrayType());
            var grid = Array.CreateInstance(item, rows.Length, rows.Length == 0 ? 0 : rows[0].Length);
            if (rows.Any(row => row.Length != grid.GetLength(1))) return given;
            for (int y = 0; y < rows.Length; y++)
                for (int x = 0; x < rows[y].Length; x++) grid.SetValue(rows[y].GetValue(x), y, x);
            return grid;
        }
        var array = Array.CreateInstance(item, given.Count);
        for (int at = 0; at < given.Count; at++) array.SetValue(Convert(given[at], item), at);
        return type.IsArray || type == typeof(object) ? array : Activator.CreateInstance(typeof(List<>).MakeGenericType(item), new object[] { array });
    }

    static object Mapped(IDictionary given, Type type) {
        var types = type.GenericTypeArguments.Length == 2 ? type.GenericTypeArguments : new[] { typeof(object), typeof(object) };
        var map = (IDictionary) Activator.CreateInstance(typeof(Dictionary<,>).MakeGenericType(types));
        foreach (DictionaryEntry each in given) map[Convert(each.Key, types[0])] = Convert(each.Value, types[1]);
        return map;
    }
}
