package driver;

import java.lang.reflect.*;
import java.util.*;
import java.util.function.UnaryOperator;
import java.util.stream.BaseStream;

/** Writes results and errors as the lines that the judge reads. */
class Replies {
    private static class TooLong extends RuntimeException {}

    private final StringBuilder line = new StringBuilder();
    private final long limit;
    /** Turns another language's own values into Java's, if the property `values` names a class. */
    private final UnaryOperator<Object> foreign;

    @SuppressWarnings("unchecked")
    Replies(long limit) throws ReflectiveOperationException {
        this.limit = limit;
        String name = System.getProperty("values");
        foreign = name == null ? null : (UnaryOperator<Object>) Class.forName(name).getConstructor().newInstance();
    }

    String value(Object value) {
        line.setLength(0);
        try {
            write(value);
        } catch (TooLong tooLong) {
            return ">";
        }
        return line.toString();
    }

    String error(Throwable error) {
        while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)
            error = error.getCause();
        line.setLength(0);
        quote(error.toString());
        return "!" + line;
    }

    private void write(Object value) {
        if (line.length() > limit) throw new TooLong();
        if (foreign != null) value = foreign.apply(value);
        if (value == null || value instanceof Boolean || value instanceof Number) line.append(value);
        else if (value instanceof CharSequence || value instanceof Character) quote(value.toString());
        else if (value.getClass().isArray()) {
            List<Object> items = new ArrayList<>();
            for (int at = 0; at < Array.getLength(value); at++) items.add(Array.get(value, at));
            items(items.iterator());
        } else if (value instanceof Map) tagged("map", ((Map<?, ?>) value).entrySet().iterator());
        else if (value instanceof Map.Entry) write(Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()));
        else if (value instanceof Set && !(value instanceof SortedSet || value instanceof LinkedHashSet)) tagged("set", ((Set<?>) value).iterator());
        else if (value instanceof Iterable) items(((Iterable<?>) value).iterator());
        else if (value instanceof BaseStream) tagged("lazy", ((BaseStream<?, ?>) value).iterator());
        else if (value instanceof Iterator) tagged("lazy", (Iterator<?>) value);
        else {
            String spelling = value.getClass().isSynthetic() ? "<function>" : value.toString().replaceAll("@[0-9a-f]+$", "");
            tagged("other", List.of(spelling, true).iterator());
        }
    }

    private void tagged(String tag, Iterator<?> items) {
        line.append("{\"").append(tag).append("\":");
        items(items);
        line.append('}');
    }

    private void items(Iterator<?> items) {
        line.append('[');
        for (String comma = ""; items.hasNext(); comma = ",") {
            line.append(comma);
            write(items.next());
        }
        line.append(']');
    }

    private void quote(String text) {
        line.append('"');
        for (char each : text.toCharArray()) {
            if (each >= ' ' && each <= '~' && each != '"' && each != '\\') line.append(each);
            else line.append("\\u").append(Integer.toHexString(0x10000 | each).substring(1));
        }
        line.append('"');
    }
}
