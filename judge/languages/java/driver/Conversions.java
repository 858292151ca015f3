package driver;

import java.lang.invoke.MethodType;
import java.lang.reflect.*;
import java.math.*;
import java.util.*;
import java.util.stream.*;

/** Gives a value the type that a parameter declares. It never changes what the value is. */
class Conversions {
    static Object[] convert(List<Object> given, Type[] types) {
        Object[] values = new Object[types.length];
        for (int at = 0; at < values.length; at++) values[at] = convert(given.get(at), types[at]);
        return values;
    }

    private static Object convert(Object value, Type type) {
        Class<?> kind = erased(type), boxed = MethodType.methodType(kind).wrap().returnType();
        Object converted = value instanceof List ? list((List<?>) value, type, kind)
            : value instanceof Map ? map((Map<?, ?>) value, type)
            : value instanceof Number ? number((Number) value, boxed)
            : value instanceof String || value instanceof Character ? text(value, boxed)
            : value;
        if (converted == null ? !kind.isPrimitive() : boxed.isInstance(converted)) return converted;
        throw new IllegalArgumentException("A parameter of type " + kind.getSimpleName() + " cannot take " + value);
    }

    private static Object number(Number value, Class<?> kind) {
        if (kind == Double.class) return value.doubleValue();
        if (kind == Float.class) return value.floatValue();
        if (kind == BigDecimal.class) return new BigDecimal(value.toString());
        if (value instanceof Double || kind == BigInteger.class) return value;
        int bits = ((BigInteger) value).bitLength();
        if (kind == Byte.class && bits < 8) return value.byteValue();
        if (kind == Short.class && bits < 16) return value.shortValue();
        if (kind != Long.class && bits < 32) return value.intValue();
        return bits < 64 ? (Object) value.longValue() : value;
    }

    private static Object text(Object value, Class<?> kind) {
        String text = value.toString();
        if (kind == Character.class && text.length() == 1) return text.charAt(0);
        if (kind == StringBuffer.class) return new StringBuffer(text);
        if (kind == StringBuilder.class) return new StringBuilder(text);
        return kind.isInstance(value) ? value : text;
    }

    private static Object list(List<?> given, Type type, Class<?> kind) {
        if (kind.isArray()) {
            Type item = type instanceof GenericArrayType ? ((GenericArrayType) type).getGenericComponentType() : kind.getComponentType();
            Object array = Array.newInstance(kind.getComponentType(), given.size());
            for (int at = 0; at < given.size(); at++) Array.set(array, at, convert(given.get(at), item));
            return array;
        }
        if (kind == IntStream.class) return IntStream.of((int[]) convert(given, int[].class));
        if (kind == LongStream.class) return LongStream.of((long[]) convert(given, long[].class));
        if (kind == DoubleStream.class) return DoubleStream.of((double[]) convert(given, double[].class));
        List<Object> items = kind.isAssignableFrom(ArrayList.class) ? new ArrayList<>()
            : kind.isAssignableFrom(Stack.class) ? new Stack<>() : new LinkedList<>();
        for (Object each : given) items.add(convert(each, argument(type, 0)));
        return kind == Stream.class ? items.stream() : kind == Iterator.class ? items.iterator() : items;
    }

    private static Object map(Map<?, ?> given, Type type) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> each : given.entrySet())
            map.put(convert(each.getKey(), argument(type, 0)), convert(each.getValue(), argument(type, 1)));
        return map;
    }

    private static Type argument(Type type, int at) {
        Type[] all = type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments() : new Type[0];
        if (at >= all.length) return Object.class;
        return all[at] instanceof WildcardType ? ((WildcardType) all[at]).getUpperBounds()[0] : all[at];
    }

    private static Class<?> erased(Type type) {
        if (type instanceof ParameterizedType) return erased(((ParameterizedType) type).getRawType());
        if (type instanceof TypeVariable) return erased(((TypeVariable<?>) type).getBounds()[0]);
        if (type instanceof GenericArrayType)
            return Array.newInstance(erased(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        return (Class<?>) type;
    }
}
