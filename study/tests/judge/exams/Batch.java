import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Answers each line `NAME ARGUMENTS` of calls.txt with the `Solution` in the package NAME. */
final class Batch {
    private Batch() {}

    public static void main(String[] unused) throws IOException, ReflectiveOperationException {
        StringBuilder answers = new StringBuilder();
        for (String call : Files.readAllLines(Path.of("calls.txt"))) {
            String[] parts = call.split(" ", 2);
            Class<?> type = Class.forName(parts[0] + ".Solution");
            Constructor<?> constructor = type.getDeclaredConstructor();
            Method solution = Arrays.stream(type.getMethods())
                    .filter(method -> method.getName().equals("solution"))
                    .findFirst()
                    .orElseThrow();
            constructor.setAccessible(true);
            solution.setAccessible(true);
            Object[] arguments = new Json(parts[1]).arguments(solution.getGenericParameterTypes());
            Json.write(solution.invoke(constructor.newInstance(), arguments), answers).append('\n');
        }
        System.out.write(answers.toString().getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }
}
