using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using System.Numerics;
using System.Reflection;
using System.Text;

// Writes results and errors as the lines that the judge reads.
static partial class GolfJudgeDriver {
    class TooLong : Exception {}

    static readonly StringBuilder line = new StringBuilder();
    static long limit;

    static string Failure(Exception error) {
        while (error is TargetInvocationException || error is TypeInitializationException) error = error.InnerException;
        return "!" + Reply(error.GetType() + ": " + error.Message);
    }

    static string Reply(object value) {
        line.Clear();
        Write(value);
        return line.ToString();
    }

    static void Write(object value) {
        if (line.Length > limit) throw new TooLong();
        var type = value?.GetType();
        if (value == null) line.Append("null");
        else if (value is bool) line.Append((bool) value ? "true" : "false");
        else if (value is string || value is char || value is StringBuilder) Quote(value.ToString());
        else if (value is double || value is float) line.Append(((IFormattable) value).ToString("R", CultureInfo.InvariantCulture));
        else if (type.IsPrimitive || value is decimal || value is BigInteger) line.Append(value);
        else if (value is IDictionary) Tagged("map", (IEnumerable) value);
        else if (type.Name.StartsWith("KeyValuePair`")) Items(new[] { "Key", "Value" }.Select(name => type.GetProperty(name).GetValue(value)));
        else if (type.Name.StartsWith("ValueTuple`") || type.Name.StartsWith("Tuple`")) Tagged("tuple", type.GetFields(Any).Select(field => field.GetValue(value)));
        else if (type.IsArray && type.GetArrayRank() == 2) {
            var grid = (Array) value;
            Items(Enumerable.Range(0, grid.GetLength(0)).Select(y => Enumerable.Range(0, grid.GetLength(1)).Select(x => grid.GetValue(y, x))));
        } else if (type.Name.StartsWith("HashSet`")) Tagged("set", (IEnumerable) value);
        else if (value is IEnumerable) Items((IEnumerable) value);
        else Tagged("other", new object[] { value is Delegate ? "<function>" : value.ToString(), true });
    }

    static void Tagged(string tag, IEnumerable items) {
        line.Append("{\"" + tag + "\":");
        Items(items);
        line.Append('}');
    }

    static void Items(IEnumerable items) {
        line.Append('[');
        string comma = "";
        foreach (var item in items) {
            line.Append(comma);
            Write(item);
            comma = ",";
        }
        line.Append(']');
    }

    static void Quote(string text) {
        line.Append('"');
        foreach (char each in text) {
            if (each >= ' ' && each <= '~' && each != '"' && each != '\\') line.Append(each);
            else line.Append("\\u" + ((int) each).ToString("x4"));
        }
        line.Append('"');
    }
}
