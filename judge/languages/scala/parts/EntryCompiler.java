import java.io.*;
import java.util.*;
import java.util.function.BiFunction;

/** Compiles files into a folder, for FunctionBuilder. It returns the errors, if there are any. */
public class EntryCompiler implements BiFunction<List<String>, String, String> {
    @Override public String apply(List<String> files, String folder) {
        List<String> words = new ArrayList<>(List.of(System.getProperty("options").split(" ")));
        words.addAll(List.of("-classpath", System.getProperty("library"), "-d", folder));
        words.addAll(files);
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        scala.Console.withOut(said, run(() -> scala.Console.withErr(said, run(() -> compile(words)))));
        return said.toString().contains("error") ? said.toString().replaceAll("(?m)^\\w+ errors?( found)?\n", "") : "";
    }

    private static void compile(List<String> words) {
        new scala.tools.nsc.MainClass().process(words.toArray(new String[0]));
    }

    private static scala.Function0<Object> run(Runnable action) {
        return new scala.runtime.AbstractFunction0<Object>() {
            @Override public Object apply() {
                action.run();
                return null;
            }
        };
    }
}
