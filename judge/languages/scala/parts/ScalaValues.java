import java.util.*;
import java.util.function.UnaryOperator;

/** Turns one level of a Scala value into Java's, for the driver. */
public class ScalaValues implements UnaryOperator<Object> {
    @Override public Object apply(Object value) {
        if (value instanceof scala.runtime.BoxedUnit) return null;
        if (value instanceof CharSequence || value instanceof scala.collection.immutable.WrappedString) return value.toString();
        if (value instanceof scala.collection.Map) {
            Map<Object, Object> map = new LinkedHashMap<>();
            for (Object each : items(((scala.collection.Iterable<?>) value).iterator()))
                map.put(((scala.Product) each).productElement(0), ((scala.Product) each).productElement(1));
            return map;
        }
        if (value instanceof scala.collection.Set) {
            Set<Object> set = value instanceof scala.collection.SortedSet ? new LinkedHashSet<>() : new HashSet<>();
            items(((scala.collection.Iterable<?>) value).iterator()).forEach(set::add);
            return set;
        }
        if (value instanceof scala.collection.Iterable) return items(((scala.collection.Iterable<?>) value).iterator());
        if (value instanceof scala.collection.Iterator) return items((scala.collection.Iterator<?>) value);
        if (value != null && value.getClass().getName().startsWith("scala.Tuple")) return items(((scala.Product) value).productIterator());
        return value;
    }

    private static Iterable<Object> items(scala.collection.Iterator<?> items) {
        return () -> new Iterator<Object>() {
            @Override public boolean hasNext() { return items.hasNext(); }
            @Override public Object next() { return items.next(); }
        };
    }
}
