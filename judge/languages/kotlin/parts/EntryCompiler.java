import java.io.*;
import java.util.*;
import java.util.function.BiFunction;
import org.jetbrains.kotlin.cli.common.ExitCode;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;

/** Compiles files into a folder, for FunctionBuilder. It returns the errors, if there are any. */
public class EntryCompiler implements BiFunction<List<String>, String, String> {
    @Override public String apply(List<String> files, String folder) {
        List<String> words = new ArrayList<>(List.of(System.getProperty("options").split(" ")));
        words.addAll(List.of("-classpath", System.getProperty("library"), "-d", folder));
        words.addAll(files);
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        ExitCode code = new K2JVMCompiler().exec(new PrintStream(said), words.toArray(new String[0]));
        return code == ExitCode.OK ? "" : said.toString();
    }
}
