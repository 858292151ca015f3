import java.io.ByteArrayOutputStream;
import java.util.*;
import java.util.function.BiFunction;
import javax.tools.ToolProvider;

/** Compiles files into a folder, for FunctionBuilder. It returns the errors, if there are any. */
public class EntryCompiler implements BiFunction<List<String>, String, String> {
    @Override public String apply(List<String> files, String folder) {
        List<String> words = new ArrayList<>(List.of("-nowarn", "-proc:none", "-encoding", "UTF-8"));
        words.addAll(List.of("-Xmaxerrs", "99999", "-XDstringConcat=inline", "-cp", folder, "-d", folder));
        words.addAll(files);
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int code = ToolProvider.getSystemJavaCompiler().run(null, said, said, words.toArray(new String[0]));
        return code == 0 ? "" : said.toString().replaceAll("(?m)^(Note: .*|\\d+ (error|warning)s?)\n", "");
    }
}
