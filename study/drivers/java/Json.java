import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;

/** Reads compact JSON as the types that a method asks for, and writes its answer. */
final class Json {
    /** Passed to a generator that declares a `Random` parameter, so that its inputs repeat. */
    private static final Random SEEDED = new Random(1);

    private final String text;
    private int at;

    Json(String text) {
        this.text = text;
    }

    /** The text as arguments of these types, or null if it does not fit them. */
    Object[] arguments(Type[] types) {
        try {
            require(take('['));
            Object[] arguments = new Object[types.length];
            for (int index = 0; index < types.length; index++, take(',')) {
                arguments[index] = types[index] == Random.class ? SEEDED : read(types[index]);
            }
            require(take(']'));
            return arguments;
        } catch (IllegalArgumentException misfit) {
            return null;
        }
    }

    private Object read(Type type) {
        if (type instanceof WildcardType) {
            return read(((WildcardType) type).getUpperBounds()[0]);
        }
        if (type instanceof ParameterizedType) {
            var generic = (ParameterizedType) type;
            require(((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class));
            return readList(generic.getActualTypeArguments()[0]);
        }
        require(type instanceof Class);
        Class<?> itemType = ((Class<?>) type).getComponentType();
        if (itemType != null) {
            List<Object> items = readList(itemType);
            Object array = Array.newInstance(itemType, items.size());
            for (int index = 0; index < items.size(); index++) {
                Array.set(array, index, items.get(index));
            }
            return array;
        }
        if (type == char.class || type == Character.class) {
            String string = readString();
            require(string.length() == 1);
            return string.charAt(0);
        }
        return type == String.class ? readString() : readWord(type);
    }

    private List<Object> readList(Type itemType) {
        require(take('['));
        List<Object> items = new ArrayList<>();
        for (; !take(']'); take(',')) {
            items.add(read(itemType));
        }
        return items;
    }

    private String readString() {
        require(take('"'));
        var string = new StringBuilder();
        while (!take('"')) {
            if (!take('\\')) {
                string.append(text.charAt(at++));
            } else if (take('u')) {
                string.append((char) Integer.parseInt(text, at, at += 4, 16));
            } else {
                string.append("\"\\\b\f\n\r\t".charAt("\"\\bfnrt".indexOf(text.charAt(at++))));
            }
        }
        return string.toString();
    }

    private Object readWord(Type type) {
        int start = at;
        while (text.charAt(at) != ',' && text.charAt(at) != ']') {
            at++;
        }
        String word = text.substring(start, at);
        if (type == int.class || type == Integer.class) return Integer.valueOf(word);
        if (type == long.class || type == Long.class) return Long.valueOf(word);
        if (type == double.class || type == Double.class) return Double.valueOf(word);
        if (type == float.class || type == Float.class) return Float.valueOf(word);
        require((type == boolean.class || type == Boolean.class) && word.matches("true|false"));
        return Boolean.valueOf(word);
    }

    private boolean take(char wanted) {
        boolean found = text.charAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private static void require(boolean fits) {
        if (!fits) {
            throw new IllegalArgumentException();
        }
    }

    static StringBuilder write(Object value, StringBuilder json) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return json.append(value);
        }
        if (value instanceof String || value instanceof Character) {
            json.append('"');
            for (char c : value.toString().toCharArray()) {
                if (c >= ' ' && c != '"' && c != '\\') {
                    json.append(c);
                } else {
                    json.append("\\u00").append(Character.forDigit(c / 16, 16)).append(Character.forDigit(c % 16, 16));
                }
            }
            return json.append('"');
        }
        Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
        if (!array.getClass().isArray()) {
            return write(value.getClass().getSimpleName() + " " + value, json.append("{\"$foreign\":")).append('}');
        }
        json.append('[');
        for (int index = 0; index < Array.getLength(array); index++) {
            write(Array.get(array, index), json.append(index == 0 ? "" : ","));
        }
        return json.append(']');
    }
}
