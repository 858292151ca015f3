import java.util.function.UnaryOperator;
import kotlin.*;
import kotlin.sequences.Sequence;

/** Turns one level of a Kotlin value into Java's, for the driver. */
public class KotlinValues implements UnaryOperator<Object> {
    @Override public Object apply(Object value) {
        if (value instanceof Unit) return null;
        if (value instanceof Sequence) return ((Sequence<?>) value).iterator();
        if (value instanceof Pair) return TuplesKt.toList((Pair<?, ?>) value);
        if (value instanceof Triple) return TuplesKt.toList((Triple<?, ?, ?>) value);
        return value;
    }
}
