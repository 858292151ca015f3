package driver;

import java.math.BigInteger;
import java.util.*;

/** Reads a line of tokens as plain values, which Conversions then gives their types. */
class Requests {
    /** The arguments of all the calls, in one list. */
    static List<Object> read(String line, boolean isGrouped) {
        List<Object> arguments = new ArrayList<>();
        for (Object item : (List<?>) value(new StringTokenizer(line))) {
            if (isGrouped) arguments.addAll((List<?>) item);
            else arguments.add(item);
        }
        return arguments;
    }

    private static Object value(StringTokenizer words) {
        String kind = words.nextToken();
        if (kind.equals("n")) return null;
        String word = words.nextToken();
        if (kind.equals("i")) return new BigInteger(word);
        if (kind.equals("f")) return Double.valueOf(word.replace("inf", "Infinity").replace("nan", "NaN"));
        int count = Integer.parseInt(word);
        switch (kind) {
            case "b":
                return count == 1;
            case "c":
                return Character.isBmpCodePoint(count) ? (Object) (char) count : Character.toString(count);
            case "s":
                StringBuilder text = new StringBuilder();
                while (count-- > 0) text.appendCodePoint(Integer.parseInt(words.nextToken()));
                return text.toString();
            case "l":
                List<Object> items = new ArrayList<>();
                while (count-- > 0) items.add(value(words));
                return items;
            default:
                Map<Object, Object> map = new LinkedHashMap<>();
                while (count-- > 0) map.put(value(words), value(words));
                return map;
        }
    }
}
