import APL.*;
import APL.errors.*;
import APL.tokenizer.*;
import APL.tokenizer.types.*;
import APL.types.*;
import APL.types.arrs.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import java.util.zip.*;

/**
 * Runs a dzaima/APL source. Given only its path, it shows each statement's value, as a session does.
 * Given a driver's arguments, it calls a function on each case. docs/drivers.md describes the protocol.
 */
public class AplDriver extends Sys {
    static final String QUOTED = "'[^'\n]*'|\"[^\"\n]*\"|⍝.*";
    static final Pattern EVALUATED_INPUT = Pattern.compile("⎕(?![A-Za-z←])");
    static final Pattern TEXT_INPUT = Pattern.compile("⍞(?!←)");

    final PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    /** The answers to the prompts of the case in progress. */
    final Deque<String> answers = new ArrayDeque<>();
    String typing = "";

    public void println(String text) { out.println(text); }
    public void print(String text) { out.print(text); }
    public void off(int code) { System.exit(code); }

    public String input() {
        String line = answers.isEmpty() ? in.lines().findFirst().orElse(null) : answers.remove();
        if (line == null) throw new DomainError("there is no more input");
        return line;
    }

    /** Spells in dzaima/APL what other APLs spell otherwise: operands, guards, and replicate. */
    static String respelled(String source) {
        String afterArray = "(?<=[\\w⍺⍵'\\])])(?<!⍺⍺|⍵⍵)";
        Map<String, String> spellings = Map.of("⍺⍺", "⍶", "⍵⍵", "⍹", ":", ":←", "/", "⌿");
        return Pattern.compile(QUOTED + "|⍺⍺|⍵⍵|::?|" + afterArray + "/").matcher(source)
            .replaceAll(found -> Matcher.quoteReplacement(spellings.getOrDefault(found.group(), found.group())));
    }

    static boolean isAssignment(LineTok statement) {
        return statement.tokens.size() > 1 && statement.tokens.get(1) instanceof SetTok;
    }

    static List<LineTok> statements(String source) {
        // dzaima/APL reads input only where the prompt stands alone.
        String alone = Pattern.compile(QUOTED + "|(" + EVALUATED_INPUT + "|" + TEXT_INPUT + ")").matcher(source)
            .replaceAll(found -> found.group(1) == null ? "$0" : "({$0}0)");
        return Tokenizer.tokenize(alone).tokens.stream().filter(each -> !each.tokens.isEmpty()).toList();
    }

    /** The last statement's value, or null if it is an assignment. Earlier values are shown. */
    Obj run(List<LineTok> statements) {
        Obj last = null;
        for (LineTok statement : statements) {
            if (last instanceof Value) println(last);
            last = Main.exec(statement, gsc);
            if (last instanceof APL.types.functions.VarArr strand) last = strand.get();
            if (isAssignment(statement)) last = null;
        }
        return last;
    }

    Value read(Scanner tokens) {
        String kind = tokens.next();
        if (kind.equals("n")) return EmptyArr.SHAPE0N;
        double number = Double.parseDouble(tokens.next().replace("inf", "Infinity").replace("nan", "NaN"));
        if (kind.equals("c")) return Char.of((char) number);
        if ("ifb".contains(kind)) return new Num(number);
        StringBuilder text = new StringBuilder();
        Value[] items = new Value[(int) number];
        for (int at = 0; at < items.length; at++) {
            if (kind.equals("s")) text.appendCodePoint(Integer.parseInt(tokens.next()));
            else items[at] = kind.equals("m") ? Arr.create(new Value[] {read(tokens), read(tokens)}) : read(tokens);
        }
        if (kind.equals("s")) return Main.toAPL(text.toString());
        if (items.length == 0) return EmptyArr.SHAPE0N;
        boolean isTable = items[0].rank > 0 && Arrays.stream(items).allMatch(item -> Arrays.equals(item.shape, items[0].shape));
        Value list = Arr.create(items);
        return isTable && !typing.equals("nested") ? ((Fun) Main.exec("↑", gsc)).call(list) : list;
    }

    static String codes(String text) {
        return "{\"codes\":" + Arrays.toString(text.codePoints().toArray()) + "}";
    }

    static String json(Obj result) {
        if (result instanceof Num number) {
            return number.num == (long) number.num ? Long.toString((long) number.num) : Double.toString(number.num);
        }
        if (result instanceof BigValue big) return big.i.toString();
        if (result instanceof Char character) return codes(character.toString());
        if (!(result instanceof Arr array)) return "{\"other\":[\"<not an array>\",true]}";
        if (array.rank == 0) return json(array.first());
        Value[] items = array.values();
        if (array.rank == 1 && items.length > 0 && Arrays.stream(items).allMatch(Char.class::isInstance)) {
            return codes(array.asString());
        }
        StringJoiner cells = new StringJoiner(",", "[", "]");
        int[] shape = Arrays.copyOfRange(array.shape, 1, array.rank);
        for (int at = 0, size = Arr.prod(shape); at < array.shape[0]; at++) {
            cells.add(json(array.rank == 1 ? items[at] : array.cut(at * size, size, shape)));
        }
        return cells.toString();
    }

    static String problem(Throwable error) {
        return error.getClass().getSimpleName() + ": " + String.valueOf(error.getMessage()).replace('\n', ' ');
    }

    /** An expression runs anew for each case, and each of its prompts gets the next argument. */
    Obj prompted(List<LineTok> statements, List<Value> given, boolean readsText) {
        gsc = csc = new Scope(this);
        gsc.set("⎕IO", typing.equals("origin0") ? Num.ZERO : Num.ONE);
        answers.clear();
        for (Value argument : given) {
            String name = "judgeArgument" + answers.size();
            gsc.set(name, argument);
            answers.add(readsText ? argument.toString() : name);
        }
        return run(statements);
    }

    static Obj called(Fun function, List<Value> given) {
        if (given.size() > 2) throw new DomainError("a function takes one or two arguments");
        if (given.size() == 2) return function.call(given.get(0), given.get(1));
        return function.call(given.isEmpty() ? EmptyArr.SHAPE0N : given.get(0));
    }

    /** A name that was asked for, or else "" for what is bare at the end, or else the best named one. */
    static Optional<String> choose(List<String> names, boolean isBare, String wanted, String preferred) {
        if (!wanted.isEmpty() || names.contains(preferred)) {
            return Optional.of(wanted.isEmpty() ? preferred : wanted).filter(names::contains);
        }
        List<String> ranked = new ArrayList<>(List.of(System.getenv().getOrDefault("JUDGE_RANKING", "").split(" ")));
        ranked.addAll(names);
        return isBare ? Optional.of("") : ranked.stream().filter(names::contains).findFirst();
    }

    void drive(String source, String[] options, PrintStream replies) throws IOException {
        String result = options[2], wanted = options[3], preferred = options[4], marker = options[5];
        typing = options[7];
        gsc.set("⎕IO", typing.equals("origin0") ? Num.ZERO : Num.ONE);
        List<LineTok> statements = statements(source);
        String outer = source.replaceAll(QUOTED, "");
        boolean readsValues = EVALUATED_INPUT.matcher(outer).find(), readsText = TEXT_INPUT.matcher(outer).find();
        Obj last = readsValues || readsText ? null : run(statements);
        List<String> names = new ArrayList<>();
        for (LineTok statement : statements) {
            if (isAssignment(statement) && statement.tokens.get(0) instanceof NameTok name && gsc.get(name.name) instanceof Fun) {
                names.add(0, name.name);
            }
        }
        Optional<String> name = choose(names, last != null || readsValues || readsText, wanted, preferred);
        Obj chosen = name.filter(names::contains).map(gsc::get).orElse(last);
        name.ifPresent(names::remove);
        String arity = chosen instanceof Fun ? "[0,2]" : chosen == null ? "null" : "[0,0]";
        replies.printf("[%b,%s,%s,%s]\n", name.isPresent(), name.filter(each -> !each.isEmpty()).map(AplDriver::codes).orElse("null"),
            names.stream().map(AplDriver::codes).toList(), arity);
        if (name.isEmpty()) return;
        BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3"));
        for (String request; (request = requests.readLine()) != null; ) {
            String line;
            try {
                Scanner tokens = new Scanner(request.substring("l ".length()));
                List<Value> given = new ArrayList<>();
                for (int left = Integer.parseInt(tokens.next()); left > 0; left--) given.add(read(tokens));
                Obj value = chosen instanceof Fun function ? called(function, given) : prompted(statements, given, !readsValues);
                // APL shows a list of one number just as it shows the number.
                if (value instanceof Arr array && array.rank == 1 && array.ia == 1 && array.first() instanceof Num) value = array.first();
                line = result.equals("return") && value != null ? json(value) : "null";
            } catch (RuntimeException | StackOverflowError error) {
                line = "!" + codes(problem(error));
            }
            print(marker);
            replies.println(line);
        }
    }

    /** Writes this class as a jar. */
    static void pack(String path) throws IOException {
        try (ZipOutputStream jar = new ZipOutputStream(new FileOutputStream(path))) {
            jar.putNextEntry(new ZipEntry("AplDriver.class"));
            AplDriver.class.getResourceAsStream("AplDriver.class").transferTo(jar);
        }
    }

    public static void main(String[] options) throws IOException {
        if (options[0].equals("--pack")) {
            pack(options[1]);
            return;
        }
        String source = Files.readString(Path.of(options[0]));
        if (System.getenv("JUDGE_RESPELL") != null) source = respelled(source);
        AplDriver driver = new AplDriver();
        boolean isDriver = options.length > 1;
        PrintStream replies = isDriver ? new PrintStream(new FileOutputStream("/dev/fd/4"), true) : System.err;
        try {
            if (isDriver) driver.drive(source, options, replies);
            else if (driver.run(statements(source)) instanceof Value last) driver.println(last);
        } catch (RuntimeException | StackOverflowError error) {
            replies.println(isDriver ? "!" + codes(problem(error)) : problem(error));
            System.exit(1);
        }
    }
}
