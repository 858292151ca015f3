using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;

// Calls the method or the delegate that the plan names. All is private, so that nothing is lent.
static partial class GolfJudgeDriver {
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static
        | BindingFlags.Instance | BindingFlags.DeclaredOnly;

    static void Main(string[] arguments) {
        string call = arguments[1], result = arguments[2], marker = arguments[5];
        limit = long.Parse(arguments[6]);
        var output = Console.Out;
        var requests = new StreamReader(Open(3, FileAccess.Read));
        var replies = new StreamWriter(Open(4, FileAccess.Write)) { AutoFlush = true };
        var assembly = Assembly.GetExecutingAssembly();
        var plan = new StreamReader(assembly.GetManifestResourceStream("plan.properties")).ReadToEnd()
            .TrimEnd('\n').Split('\n').Select(each => each.Split('=')).ToDictionary(pair => pair[0], pair => pair[1]);
        Type holder;
        object instance;
        try {
            holder = plan["typing." + arguments[7]].Split(' ')
                .Select(name => assembly.GetType(name + "." + plan["class"])).FirstOrDefault(type => type != null);
            if (holder == null) throw new ArgumentException("It does not compile with these types.");
            instance = holder.IsAbstract ? null : Activator.CreateInstance(holder, true);
        } catch (Exception error) {
            replies.WriteLine(Failure(error));
            return;
        }
        var others = plan["others"].Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries);
        replies.WriteLine(Reply(new object[] { true, plan["name"] == "" ? null : plan["name"], others, null }));
        for (string request; (request = requests.ReadLine()) != null; ) {
            string reply;
            try {
                var given = (List<object>) Read(new Queue<string>(request.Split(' ')));
                var calls = call == "function" ? new List<List<object>> { given }
                    : given.ConvertAll(each => call == "grouped" ? (List<object>) each : new List<object> { each });
                var passed = new List<object>();
                var returned = Call(holder, instance, plan["method"], calls, passed);
                reply = result == "print" ? "null" : Reply(result == "return" ? returned : passed[int.Parse(result)]);
            } catch (Exception error) {
                reply = error is TooLong ? ">" : Failure(error);
            }
            Console.Out.Flush();
            output.Write(marker);
            replies.WriteLine(reply);
        }
        Environment.Exit(0);
    }

    // Unbuffered: having used up its buffer, Mono waits for more than the pipe may ever bring.
    static Stream Open(int descriptor, FileAccess access) =>
        new FileStream("/dev/fd/" + descriptor, FileMode.Open, access, FileShare.ReadWrite, bufferSize: 1);

    static object Call(Type holder, object target, string name, List<List<object>> calls, List<object> passed) {
        var method = holder.GetMethods(Any).Where(each => each.Name == name && each.GetParameters().Length >= calls[0].Count)
            .OrderBy(each => each.GetParameters().Length).FirstOrDefault();
        if (method == null) target = holder.GetField(name, Any).GetValue(target);
        else if (method.IsGenericMethod) method = method.MakeGenericMethod(Array.ConvertAll(method.GetGenericArguments(), _ => typeof(object)));
        foreach (var given in calls) {
            if (method == null && !(target is Delegate)) throw new ArgumentException("The function does not return a function.");
            method = method ?? target.GetType().GetMethod("Invoke");
            var values = Array.ConvertAll(method.GetParameters(), each =>
                each.Position < given.Count ? Convert(given[each.Position], each.ParameterType) : each.HasDefaultValue ? each.DefaultValue : null);
            target = method.Invoke(target, values);
            passed.AddRange(values);
            method = null;
        }
        return target;
    }
}
