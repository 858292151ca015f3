import dotty.tools.dotc.interfaces.*;
import java.util.*;
import java.util.function.BiFunction;

/** Compiles files into a folder, for FunctionBuilder. It returns the errors, if there are any. */
public class EntryCompiler implements BiFunction<List<String>, String, String> {
    @Override public String apply(List<String> files, String folder) {
        List<String> words = new ArrayList<>(List.of(System.getProperty("options").split(" ")));
        words.addAll(List.of("-classpath", System.getProperty("library"), "-d", folder));
        words.addAll(files);
        StringBuilder errors = new StringBuilder();
        SimpleReporter reporter = said -> {
            if (said.level() < Diagnostic.ERROR) return;
            said.position().ifPresent(at -> errors.append(at.source().name() + ":" + (at.line() + 1) + ": "));
            errors.append("error: " + said.message() + "\n");
        };
        new dotty.tools.dotc.Driver().process(words.toArray(new String[0]), reporter, null);
        return errors.toString();
    }
}
