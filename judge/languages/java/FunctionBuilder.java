import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.BiFunction;
import java.util.jar.*;
import java.util.regex.*;
import javax.tools.*;

/**
 * Builds a jar of the driver and, for each typing, the first of its tries that compiles:
 * HOME JAR PART... HOME holds what tries.py wrote. The parts are Java files, or folders of them:
 * the driver, and the language's EntryCompiler.
 */
public class FunctionBuilder {
    private static final Pattern ERROR = Pattern.compile("(?m)^\\S*(try\\d+)\\.(\\w+):(\\d+)(:\\d+)?: error");
    private static final int GROWTH = 8;

    public static void main(String[] arguments) throws Exception {
        Path home = Path.of(arguments[0]), parts = Files.createDirectory(Path.of("parts"));
        Properties plan = new Properties();
        plan.load(Files.newBufferedReader(home.resolve("plan.properties")));
        Path classes = compileTries(home, plan, compileParts(List.of(arguments).subList(2, arguments.length), parts));
        try (JarOutputStream jar = new JarOutputStream(new FileOutputStream(arguments[1]))) {
            jar.putNextEntry(new JarEntry("plan.properties"));
            plan.store(jar, null);
            for (Path folder : List.of(parts, classes))
                for (Path file : filesIn(folder)) {
                    jar.putNextEntry(new JarEntry(folder.relativize(file).toString()));
                    Files.copy(file, jar);
                }
        }
        // A compiler may leave threads behind.
        System.exit(0);
    }

    @SuppressWarnings("unchecked")
    private static BiFunction<List<String>, String, String> compileParts(List<String> paths, Path folder) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<String> words = new ArrayList<>(List.of("-proc:none", "-XDstringConcat=inline", "-d", folder.toString()));
        for (String path : paths)
            for (Path file : filesIn(Path.of(path))) words.add(file.toString());
        if (compiler.run(null, null, null, words.toArray(new String[0])) != 0) System.exit(1);
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
        return (BiFunction<List<String>, String, String>) loader.loadClass("EntryCompiler").getConstructor().newInstance();
    }

    /** Drops the tries that errors name until none is left, and leaves the winners in the plan. */
    private static Path compileTries(Path home, Properties plan, BiFunction<List<String>, String, String> compiler) throws IOException {
        Map<String, List<String>> waiting = new TreeMap<>();
        for (String key : plan.stringPropertyNames())
            if (key.startsWith("typing.")) waiting.put(key, new ArrayList<>(List.of(plan.getProperty(key).split(" "))));
        Set<String> tried = new HashSet<>();
        String firstErrors = null;
        for (int size = 1; ; size = Math.min(size * GROWTH, 512)) {
            Set<String> batch = new LinkedHashSet<>();
            for (List<String> names : waiting.values())
                if (!names.isEmpty()) batch.addAll(names.subList(0, tried.contains(names.get(0)) ? 1 : Math.min(size, names.size())));
            tried.addAll(batch);
            List<String> files = new ArrayList<>();
            for (String name : batch) files.add(home.resolve(name + "." + plan.getProperty("extension")).toString());
            Path classes = Files.createTempDirectory(Path.of(""), "classes");
            String errors = compiler.apply(files, classes.toString());
            if (errors.isEmpty()) {
                waiting.forEach((key, names) -> plan.setProperty(key, names.isEmpty() ? "" : names.get(0)));
                return classes;
            }
            Map<String, String> failed = byTry(errors);
            if (failed.isEmpty()) fail(errors);
            if (firstErrors == null) firstErrors = failed.get("try0");
            for (List<String> names : waiting.values()) names.removeAll(failed.keySet());
            if (waiting.get("typing.").isEmpty())
                fail(firstErrors + (tried.size() > 1 ? "It compiles in none of the other ways that were tried, either." : ""));
        }
    }

    /** The errors of each try, with the source's own name and line numbers. */
    private static Map<String, String> byTry(String errors) {
        Map<String, String> found = new HashMap<>();
        for (String error : errors.split("(?=" + ERROR.pattern() + ")")) {
            Matcher place = ERROR.matcher(error);
            if (!place.lookingAt()) continue;
            int line = Math.max(1, Integer.parseInt(place.group(3)) - 1);
            String told = "entry." + place.group(2) + ":" + line + ": error" + error.substring(place.end());
            // A line that the harness added to is not quoted.
            told = told.replaceAll("(?m)^.*E[0-9a-f]{16}.*\n *\\^+\n", "");
            found.merge(place.group(1), told.replaceAll("(try\\d+\\.)?E[0-9a-f]{16}\\d*", "Entry"), String::concat);
        }
        return found;
    }

    private static Path[] filesIn(Path folder) throws IOException {
        return Files.walk(folder).filter(Files::isRegularFile).toArray(Path[]::new);
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }
}
