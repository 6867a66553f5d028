import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Runs javac through its API, where a public class need not be named after its file. */
final class Compile {
    private static final String SOURCE = "learner_file.java";

    private Compile() {}

    public static void main(String[] args) throws IOException {
        String text = Files.readString(Path.of(SOURCE));
        var file = new SimpleJavaFileObject(URI.create("file:///" + SOURCE), JavaFileObject.Kind.SOURCE) {
            @Override public String getName() { return SOURCE; }
            @Override public CharSequence getCharContent(boolean ignoreErrors) { return text; }
            @Override public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
        String folder = Files.createDirectory(Path.of("classes")).toString();
        var options = List.of("-nowarn", "-proc:none", "-cp", folder, "-d", folder);
        var compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            // `java` is only a JRE. The judge says what to install, in the user's language.
            throw new IllegalStateException("JRE: ToolProvider.getSystemJavaCompiler() == null");
        }
        var errors = new OutputStreamWriter(System.err, UTF_8);
        int status;
        try {
            status = compiler.getTask(errors, null, null, options, null, List.of(file)).call() ? 0 : 1;
        } catch (RuntimeException | Error crash) {
            // Left uncaught, it would end with status 1, which means an error in the code.
            errors.write(crash + "\n");
            status = 4;
        }
        errors.flush();
        System.exit(status);
    }
}
