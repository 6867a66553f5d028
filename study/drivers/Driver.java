import java.io.BufferedReader;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles and calls a learner's Java `solution`. The protocol is in docs/judge.md. */
final class Driver {
    private static final String SOURCE = "learner_file.java";
    private static final Path CLASSES = Path.of("classes");
    private static final long FLUSH_NS = 100_000_000;
    private static final int NOT_COMPILED = 65;
    private static final PrintStream ERRORS = System.err;

    /** The request being read, and how far. */
    private static String json;
    private static int at;

    private Driver() {}

    public static void main(String[] args) throws IOException {
        if (args[0].equals("compile")) {
            System.exit(compile() ? 0 : 1);
        }
        System.out.write(0);
        System.out.flush();
        if (!args[2].equals("capture")) {
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        }
        System.setErr(System.out);
        try (var requests = new BufferedReader(new FileReader(args[0]));
                var replies = new FileWriter(args[1])) {
            serve(findSolutions(), requests, replies);
        } catch (InvocationTargetException wrapper) {
            fail(wrapper.getCause());
        } catch (ReflectiveOperationException | RuntimeException | Error error) {
            fail(error);
        }
        System.exit(0);
    }

    /** Runs javac through its API, where a public class need not be named after its file. */
    private static boolean compile() throws IOException {
        String text = Files.readString(Path.of(SOURCE));
        var file = new SimpleJavaFileObject(URI.create("file:///" + SOURCE), JavaFileObject.Kind.SOURCE) {
            @Override public String getName() { return SOURCE; }
            @Override public CharSequence getCharContent(boolean ignoreErrors) { return text; }
            @Override public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
        String folder = Files.createDirectory(CLASSES).toString();
        var options = List.of("-nowarn", "-proc:none", "-cp", folder, "-d", folder);
        return ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, options, null, List.of(file)).call();
    }

    /** Every method named `solution`: those of a class `Solution` first, then public ones. */
    private static List<Method> findSolutions() throws IOException, ClassNotFoundException {
        // Without a parent, this loader lets the learner have a `Driver` of their own.
        URL[] urls = {CLASSES.toUri().toURL()};
        var loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
        List<Method> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(CLASSES)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toArray(Path[]::new)) {
                String name = CLASSES.relativize(file).toString().replaceAll("\\.class$", "");
                found.addAll(List.of(loader.loadClass(name.replace('/', '.')).getDeclaredMethods()));
            }
        }
        found.removeIf(m -> !m.getName().equals("solution") || Modifier.isAbstract(m.getModifiers()));
        if (found.isEmpty()) {
            ERRORS.println(SOURCE + " has no method named `solution`");
            System.exit(NOT_COMPILED);
        }
        found.forEach(method -> method.setAccessible(true));
        found.sort(Comparator
                .comparing((Method m) -> !m.getDeclaringClass().getSimpleName().equals("Solution"))
                .thenComparing(m -> !Modifier.isPublic(m.getModifiers())));
        return found;
    }

    private static void serve(List<Method> solutions, BufferedReader requests, Writer replies)
            throws IOException, ReflectiveOperationException {
        replies.append("ready\n").flush();
        while ((json = requests.readLine()) != null) {
            at = 0;
            List<?> batch = (List<?>) read();
            long flushAt = System.nanoTime() + FLUSH_NS;
            for (int index = 0; index < batch.size(); index++) {
                List<?> values = (List<?>) batch.get(index);
                Method solution = solutions.stream()
                        .filter(method -> method.getParameterCount() == values.size())
                        .findFirst().orElseThrow(Driver::misfit);
                Object[] arguments = new Object[values.size()];
                Arrays.setAll(arguments, i -> convert(values.get(i), solution.getParameterTypes()[i]));
                boolean isStatic = Modifier.isStatic(solution.getModifiers());
                Object target = isStatic ? null : instantiate(solution.getDeclaringClass());

                long start = System.nanoTime();
                Object answer = solution.invoke(target, arguments);
                long now = System.nanoTime();
                replies.write((index == 0 ? "@" + (now - start) + "\n" : "") + encode(answer) + "\n");
                if (now > flushAt || index + 1 == batch.size()) {
                    replies.flush();
                    flushAt = System.nanoTime() + FLUSH_NS;
                }
            }
        }
    }

    /** A new object for each call. That of an inner class needs an outer one. */
    private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> make = inner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        make.setAccessible(true);
        return inner ? make.newInstance(instantiate(outer)) : make.newInstance();
    }

    private static boolean take(String token) {
        boolean found = json.startsWith(token, at);
        at += found ? token.length() : 0;
        return found;
    }

    /** The next value of the request: a List, String, Boolean or Long. */
    private static Object read() {
        if (take("[")) {
            List<Object> items = new ArrayList<>();
            for (; !take("]"); take(",")) {
                items.add(read());
            }
            return items;
        }
        if (take("\"")) {
            var text = new StringBuilder();
            while (!take("\"")) {
                if (take("\\u")) {
                    text.append((char) Integer.parseInt(json, at, at += 4, 16));
                } else if (take("\\")) {
                    text.append("\"\\\b\f\n\r\t".charAt("\"\\bfnrt".indexOf(json.charAt(at++))));
                } else {
                    text.append(json.charAt(at++));
                }
            }
            return text.toString();
        }
        int start = at;
        while (",]".indexOf(json.charAt(at)) < 0) {
            at++;
        }
        String word = json.substring(start, at);
        return word.endsWith("e") ? (Object) word.equals("true") : (Object) Long.valueOf(word);
    }

    private static Object convert(Object value, Class<?> type) {
        if (value instanceof List && type.isArray()) {
            List<?> items = (List<?>) value;
            Object array = Array.newInstance(type.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) {
                Array.set(array, index, convert(items.get(index), type.getComponentType()));
            }
            return array;
        }
        if (value instanceof Long && (type == int.class || type == Integer.class)) {
            return Math.toIntExact((Long) value);
        }
        Class<?> boxed = type == long.class ? Long.class : type == boolean.class ? Boolean.class : type;
        if (value instanceof List || !boxed.isInstance(value)) {
            throw misfit();
        }
        return value;
    }

    private static RuntimeException misfit() {
        return new IllegalArgumentException("the parameters of `solution` do not fit the arguments");
    }

    private static String encode(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return String.valueOf(value);
        }
        if (value instanceof String || value instanceof Character) {
            var text = new StringBuilder("\"");
            for (char c : value.toString().toCharArray()) {
                boolean plain = c >= ' ' && c != '"' && c != '\\';
                text.append(plain ? c : String.format("\\u%04x", (int) c));
            }
            return text + "\"";
        }
        Object array = value instanceof List ? ((List<?>) value).toArray() : value;
        if (!array.getClass().isArray()) {
            return (value.getClass().getSimpleName() + " " + value).replace('\n', ' ');
        }
        var items = new StringJoiner(",", "[", "]");
        for (int index = 0; index < Array.getLength(array); index++) {
            items.add(encode(Array.get(array, index)));
        }
        return items.toString();
    }

    /** Exits with Java's own message, less the frames below the learner's. */
    private static void fail(Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            StackTraceElement[] frames = cause.getStackTrace();
            int kept = Math.min(frames.length, 16);
            while (kept > 0 && !SOURCE.equals(frames[kept - 1].getFileName())) {
                kept--;
            }
            cause.setStackTrace(Arrays.copyOf(frames, kept));
        }
        error.printStackTrace(ERRORS);
        System.exit(1);
    }
}
