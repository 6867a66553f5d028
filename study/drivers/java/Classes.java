import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The learner's classes. Each loader has its own copies of them, and so of their static fields. */
final class Classes extends ClassLoader {
    private final Map<String, byte[]> files;

    private Classes(Map<String, byte[]> files, ClassLoader libraries) {
        super(libraries);
        this.files = files;
    }

    static Classes in(File folder, ClassLoader libraries) throws IOException {
        var classes = new Classes(new HashMap<>(), libraries);
        if (folder.exists()) {
            classes.read(folder, "");
        }
        return classes;
    }

    private void read(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory()) {
                read(file, name + ".");
            } else if (name.endsWith(".class")) {
                try (var bytes = new FileInputStream(file)) {
                    files.put(name.substring(0, name.lastIndexOf('.')), bytes.readAllBytes());
                }
            }
        }
    }

    Set<String> names() {
        return files.keySet();
    }

    /** The same classes, as if no code of theirs had run. */
    Classes afresh() {
        return new Classes(files, getParent());
    }

    /** Asking the parent first, as is usual, would cost an exception for each class. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] file = files.get(name);
        if (file == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, file, 0, file.length);
    }
}
