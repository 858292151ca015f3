// Reads requests and writes replies for the call that harness.py writes. docs/drivers.md has the protocol.
module judge_runtime;

import core.runtime : Runtime;
import std.array : split;
import std.conv : to;
import std.range.primitives;
import std.stdio : File, stdout;
import std.traits;

private string[] words;
private class TooLong : Exception { this() { super(""); } }

private string word() {
    auto first = words[0];
    words = words[1 .. $];
    return first;
}

/// The type that a function declares for a parameter, if it holds the same values as the usual one.
template Taken(alias callee, size_t at, Usual) {
    static if (is(Parameters!callee[at] Own) && (isSomeString!Own && isSomeString!Usual || isNumeric!Own && isIntegral!Usual))
        alias Taken = Unqual!Own;
    else alias Taken = Usual;
}

T take(T)() {
    word();
    static if (isScalarType!T && !isSomeChar!T && !isBoolean!T) return word().to!T;
    else static if (isScalarType!T) return cast(T) word().to!uint;
    else {
        T items;
        foreach (_; 0 .. word().to!size_t) {
            static if (isSomeString!T) items ~= cast(dchar) word().to!uint;
            else static if (isArray!T) items ~= take!(ForeachType!T);
            else {
                auto key = take!(KeyType!T);
                items[key] = take!(ValueType!T);
            }
        }
        return items;
    }
}

string encode(T)(T value) {
    static if (isBoolean!T) return value ? "true" : "false";
    else static if (isSomeChar!T) return `{"codes":[` ~ uint(value).to!string ~ "]}";
    else static if (isFloatingPoint!T) {
        import std.format : format;
        return value != value ? "NaN" : value == T.infinity ? "Infinity" : value == -T.infinity ? "-Infinity" : format("%.17g", value);
    } else static if (isIntegral!T || T.stringof == "BigInt") return value.to!string;
    else static if (isAssociativeArray!T) {
        string pairs;
        foreach (key, item; value) pairs ~= (pairs ? ",[" : "[") ~ encode(key) ~ "," ~ encode(item) ~ "]";
        return `{"map":[` ~ pairs ~ "]}";
    } else static if (isStaticArray!T) return encode(value[]);
    else static if (isInputRange!T) {
        enum isText = isSomeChar!(ElementType!T);
        const limit = Runtime.args[7].to!size_t;
        string items;
        for (; !value.empty; value.popFront) {
            static if (isText) items ~= (items ? "," : "") ~ uint(value.front).to!string;
            else items ~= (items ? "," : "") ~ encode(value.front);
            if (items.length > limit) throw new TooLong;
        }
        return isText ? `{"codes":[` ~ items ~ "]}" : "[" ~ items ~ "]";
    } else static if (is(typeof(value.expand))) {
        string items;
        foreach (item; value.expand) items ~= (items ? "," : "") ~ encode(item);
        return `{"tuple":[` ~ items ~ "]}";
    } else return `{"other":["<` ~ (isSomeFunction!T ? "function" : "object") ~ `>",true]}`;
}

/// `call` takes the arguments, makes the call, and gives the reply.
void serve(string name, string delegate() call) {
    auto replies = File("/dev/fd/4", "a");
    void reply(string marker, string line) {
        stdout.write(marker);
        stdout.flush();
        replies.writeln(line);
        replies.flush();
    }
    reply("", "[true," ~ name ~ ",[],null]");
    foreach (request; File("/dev/fd/3").byLineCopy) {
        words = request.split[2 .. $];
        string line;
        try line = call();
        catch (TooLong) line = ">";
        catch (Throwable error) line = "!" ~ typeid(error).name ~ ": " ~ (error.msg ~ " ").split("\n")[0];
        reply(Runtime.args[6], line);
    }
}
