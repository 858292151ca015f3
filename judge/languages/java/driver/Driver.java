package driver;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Calls the method that FunctionBuilder's plan names, for any language of the JVM. */
public class Driver {
    public static void main(String[] arguments) throws Exception {
        String call = arguments[1], result = arguments[2], marker = arguments[5];
        Replies replies = new Replies(Long.parseLong(arguments[6]));
        PrintStream out = System.out, channel = new PrintStream(new FileOutputStream("/dev/fd/4"), false, "UTF-8");
        BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3"));
        Properties plan = new Properties();
        plan.load(Driver.class.getResourceAsStream("/plan.properties"));
        Class<?> holder;
        Object instance;
        try {
            String chosen = plan.getProperty("typing." + arguments[7], "");
            if (chosen.isEmpty()) throw new IllegalArgumentException("It does not compile with these types.");
            holder = Class.forName(chosen + "." + plan.getProperty("class"));
            instance = instanceOf(holder);
        } catch (Throwable error) {
            channel.println(replies.error(error));
            return;
        }
        String name = plan.getProperty("name"), others = plan.getProperty("others");
        List<String> otherNames = others.isEmpty() ? List.of() : List.of(others.split(" "));
        out.flush();
        channel.println(replies.value(Arrays.asList(true, name.isEmpty() ? null : name, otherNames, null)));
        for (String line; (line = requests.readLine()) != null; ) {
            String reply;
            try {
                List<Object> given = Requests.read(line, call.equals("grouped"));
                Method method = method(holder, plan.getProperty("method"), given.size());
                Object[] values = Conversions.convert(given, method.getGenericParameterTypes());
                Object returned = method.invoke(instance, values);
                reply = result.equals("print") ? "null"
                    : replies.value(result.equals("return") ? returned : values[Integer.parseInt(result)]);
            } catch (Throwable error) {
                reply = replies.error(error);
            }
            System.out.flush();
            out.print(marker);
            out.flush();
            channel.println(reply);
        }
        System.exit(0);
    }

    /** Null for an interface or an enum, whose methods are static. */
    private static Object instanceOf(Class<?> holder) throws ReflectiveOperationException {
        for (Constructor<?> constructor : holder.getDeclaredConstructors())
            if (constructor.getParameterCount() == 0) {
                constructor.setAccessible(true);
                return constructor.newInstance();
            }
        return null;
    }

    private static Method method(Class<?> holder, String name, int count) throws NoSuchMethodException {
        Method found = null;
        for (Method each : holder.getDeclaredMethods())
            // Overloads come in no fixed order, and the choice must be the same in each process.
            if (each.getName().equals(name) && each.getParameterCount() == count
                && (found == null || each.toString().compareTo(found.toString()) < 0)) found = each;
        if (found == null) throw new NoSuchMethodException("The function does not take " + count + " argument(s).");
        found.setAccessible(true);
        return found;
    }
}
