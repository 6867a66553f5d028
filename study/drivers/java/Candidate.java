import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A method of the learner's that has the wanted name. */
final class Candidate implements Comparable<Candidate> {
    final Type[] parameters;
    private final Method method;
    /** For the method's class, after those of any outer classes that it needs. */
    private final List<Constructor<?>> constructors = new ArrayList<>();

    private Candidate(Method method) {
        this.method = method;
        parameters = method.getGenericParameterTypes();
        method.setAccessible(true);
    }

    /** Every such method in a folder of classes, the likeliest first. */
    static List<Candidate> find(String name, File folder, String prefix, ClassLoader loader)
            throws ClassNotFoundException {
        List<Candidate> found = new ArrayList<>();
        for (File file : folder.listFiles()) {
            String path = prefix + file.getName();
            if (file.isDirectory()) {
                found.addAll(find(name, file, path + ".", loader));
            } else if (path.endsWith(".class")) {
                for (Method method : loader.loadClass(path.substring(0, path.lastIndexOf('.'))).getDeclaredMethods()) {
                    if (method.getName().equals(name) && !Modifier.isAbstract(method.getModifiers())) {
                        found.add(new Candidate(method));
                    }
                }
            }
        }
        Collections.sort(found);
        return found;
    }

    /** Those of a class `Solution`, then public ones, then as Java picks an overload for `int`. */
    private String rank() {
        String types = List.of(parameters).toString();
        return "" + !method.getDeclaringClass().getSimpleName().equals("Solution")
                + !Modifier.isPublic(method.getModifiers())
                + types.contains("<")
                + types.matches(".*(double|float|\\[D|\\[F).*")
                + types.matches(".*(long|\\[J|Long|Integer).*")
                + method;
    }

    @Override
    public int compareTo(Candidate other) {
        return rank().compareTo(other.rank());
    }

    /** Calls the method on a new object. */
    Object call(Object[] arguments) throws ReflectiveOperationException {
        if (constructors.isEmpty() && !Modifier.isStatic(method.getModifiers())) {
            addConstructors(method.getDeclaringClass());
        }
        Object target = null;
        for (int index = 0; index < constructors.size(); index++) {
            target = index == 0 ? constructors.get(0).newInstance() : constructors.get(index).newInstance(target);
        }
        return method.invoke(target, arguments);
    }

    private void addConstructors(Class<?> type) throws NoSuchMethodException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        if (inner) {
            addConstructors(type.getEnclosingClass());
        }
        Constructor<?> make = inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        make.setAccessible(true);
        constructors.add(make);
    }
}
