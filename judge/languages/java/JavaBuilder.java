import com.sun.source.util.JavacTask;
import java.io.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.jar.*;
import javax.lang.model.element.*;
import javax.lang.model.util.ElementFilter;
import javax.tools.*;

/** Compiles a source to a runnable jar, whatever its classes are called: SOURCE JAR. */
public class JavaBuilder {
    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) fail("This Java has no compiler. Install a JDK.");
        String text = new String(Files.readAllBytes(Path.of(arguments[0])), "UTF-8");
        JavaFileObject source = new SimpleJavaFileObject(URI.create("string:///entry.java"), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean lenient) { return text; }
            // An entry's file name is fixed, so a public class may have any name.
            @Override public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
        Path classes = Files.createDirectory(Path.of("classes"));
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        List<String> options = List.of("-nowarn", "-proc:none", "-d", classes.toString());
        JavacTask task = (JavacTask) compiler.getTask(null, null, problems, options, null, List.of(source));
        String main = mainClass(task.analyze(), task);
        task.generate();
        for (Diagnostic<?> problem : problems.getDiagnostics())
            if (problem.getKind() == Diagnostic.Kind.ERROR) fail(problem.toString());
        if (main == null) fail("No class has a main method.");

        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, main);
        try (JarOutputStream jar = new JarOutputStream(new FileOutputStream(arguments[1]), manifest)) {
            for (Path file : Files.walk(classes).filter(Files::isRegularFile).toArray(Path[]::new)) {
                jar.putNextEntry(new JarEntry(classes.relativize(file).toString()));
                Files.copy(file, jar);
            }
        }
    }

    private static String mainClass(Iterable<? extends Element> elements, JavacTask task) {
        String nested = null;
        for (TypeElement type : ElementFilter.typesIn(elements)) {
            for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements()))
                if (isMain(method)) return task.getElements().getBinaryName(type).toString();
            if (nested == null) nested = mainClass(type.getEnclosedElements(), task);
        }
        return nested;
    }

    /** A helper may be called main too. Newer Javas also start one that takes nothing. */
    private static boolean isMain(ExecutableElement method) {
        List<? extends VariableElement> parameters = method.getParameters();
        return method.getSimpleName().contentEquals("main")
            && parameters.size() < 2
            && parameters.stream().allMatch(each -> each.asType().toString().matches(".*String(\\[]|\\.{3})"));
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }
}
