import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.List;

/**
 * Calls a learner's Java or Kotlin method. The protocol is in docs/drivers.md.
 *
 * <p>The arguments are the folder of the learner's classes and, for Kotlin, its library.
 * There are no lambdas here, because the first one slows the start by a third.
 */
final class Driver {
    private static final String FUNCTION = System.getenv("STUDY_FUNCTION");
    private static final String MODE = System.getenv("STUDY_MODE");

    private static OutputStream replies;
    private static Classes classes;
    private static List<Candidate> candidates;
    private static Candidate chosen;
    /** Every answer is stored here, so that the optimiser can drop no call. */
    private static Object[] answers = new Object[2];

    private Driver() {}

    public static void main(String[] paths) throws IOException {
        replies = new FileOutputStream("replies", true);
        new FileOutputStream(FileDescriptor.err).write(0);
        boolean capture = MODE.equals("capture");
        OutputStream out = capture ? new FileOutputStream(FileDescriptor.out) : OutputStream.nullOutputStream();
        out.write(0);
        System.setOut(new PrintStream(out, true, UTF_8));
        System.setErr(new PrintStream(out, true, UTF_8));
        try {
            load(paths);
            say("ready", "");
            for (int number = 0; MODE.equals("time"); number++) {
                call(waitFor(number));
            }
            for (String line : waitFor(0)) {
                call(line);
            }
            waitFor(1);
        } catch (InvocationTargetException wrapper) {
            fail(wrapper.getCause());
        } catch (Exception | Error error) {
            fail(error);
        }
        Runtime.getRuntime().halt(0);
    }

    private static void load(String[] paths) throws IOException, ClassNotFoundException {
        // Our own loader is not among the parents, so the learner can have a `Driver` too.
        ClassLoader libraries = ClassLoader.getPlatformClassLoader();
        if (paths.length > 1) {
            URL[] jar = {new File(paths[1]).getCanonicalFile().toURI().toURL()};
            libraries = new URLClassLoader(jar, libraries);
        }
        classes = Classes.in(new File(paths[0]), libraries);
        candidates = Candidate.find(FUNCTION, classes);
        if (candidates.isEmpty()) {
            say("absent", "");
            Runtime.getRuntime().halt(1);
        }
        chosen = candidates.get(0);
    }

    private static String[] waitFor(int number) throws IOException, InterruptedException {
        File ready = new File("calls-" + number + ".ready");
        for (int tries = 0; tries < 600_000 && !ready.exists(); tries++) {
            Thread.sleep(1);
        }
        try (var calls = new FileInputStream("calls-" + number)) {
            return new String(calls.readAllBytes(), UTF_8).split("\n");
        }
    }

    /** Makes some calls, and replies with their time and the last answer. */
    private static void call(String... lines) throws IOException, ReflectiveOperationException {
        Object[][] calls = new Object[lines.length][];
        for (int index = 0; index < lines.length; index++) {
            calls[index] = arguments(lines[index]);
        }
        Candidate callee = MODE.equals("fresh") ? chosen.in(classes.afresh()) : chosen;
        boolean isAlone = MODE.equals("capture");
        long threadsBefore = isAlone ? threadsMade() : 0;
        long worked = isAlone ? processorTime() : 0;
        long start = System.nanoTime();
        for (int index = 0; index < calls.length; index++) {
            answers[index & 1] = callee.call(calls[index]);
        }
        long time = System.nanoTime() - start;
        worked = isAlone ? processorTime() - worked : 0;
        // If the call started threads, this thread's processor time misses their work, so
        // only the time by the clock is reported. `threadsMade` itself makes one thread.
        boolean isMeasured = isAlone && threadsMade() == threadsBefore + 1;
        String times = isMeasured ? time + "/" + worked : "" + time;
        reply("@" + times, answers[(calls.length - 1) & 1]);
    }

    /** Threads are numbered as they are made, so this makes one more and reads its number. */
    @SuppressWarnings("deprecation") // Its successor needs Java 19.
    private static long threadsMade() {
        return new Thread().getId();
    }

    /**
     * This thread's processor time. Loading Java's own API for it nearly doubles the time
     * that the JVM takes to start, so Linux's `/proc` is tried first.
     */
    private static long processorTime() {
        // The kernel brings the figure up to date when a thread yields.
        Thread.yield();
        try (var statistics = new FileInputStream("/proc/thread-self/schedstat")) {
            return Long.parseLong(new String(statistics.readAllBytes(), UTF_8).split(" ")[0]);
        } catch (IOException notOnLinux) {
            return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        }
    }

    /** Parses a call's arguments for the overload used so far, or else the first that fits. */
    private static Object[] arguments(String line) throws IOException {
        Object[] arguments = new Json(line).arguments(chosen.parameters);
        for (int index = 0; arguments == null; index++) {
            if (index == candidates.size()) {
                say("misfit", "");
                Runtime.getRuntime().halt(1);
            }
            chosen = candidates.get(index);
            arguments = new Json(line).arguments(chosen.parameters);
        }
        return arguments;
    }

    private static void say(String word, String text) throws IOException {
        reply("!" + word, text);
    }

    private static void reply(String start, Object value) throws IOException {
        replies.write(Json.write(value, new StringBuilder(start).append(' ')).append('\n').toString().getBytes(UTF_8));
    }

    /** Ends with Java's own message, less the frames below the learner's. */
    private static void fail(Throwable error) throws IOException {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            StackTraceElement[] frames = cause.getStackTrace();
            int kept = Math.min(frames.length, 16);
            while (kept > 0 && !String.valueOf(frames[kept - 1].getFileName()).startsWith("learner_file")) {
                kept--;
            }
            cause.setStackTrace(Arrays.copyOf(frames, kept));
        }
        var message = new StringWriter();
        error.printStackTrace(new PrintWriter(message));
        say("error", message.toString());
        Runtime.getRuntime().halt(1);
    }
}
