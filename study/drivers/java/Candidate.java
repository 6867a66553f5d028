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
    /** The constructors to call in turn: of any outer classes, then of the method's class. */
    private final List<Constructor<?>> constructors = new ArrayList<>();

    private Candidate(Method method) {
        this.method = method;
        parameters = method.getGenericParameterTypes();
        method.setAccessible(true);
    }

    /** Every such method, the likeliest first. */
    static List<Candidate> find(String name, Classes classes) throws ClassNotFoundException {
        List<Candidate> found = new ArrayList<>();
        for (String className : classes.names()) {
            for (Method method : classes.loadClass(className).getDeclaredMethods()) {
                if (method.getName().equals(name) && !Modifier.isAbstract(method.getModifiers())) {
                    found.add(new Candidate(method));
                }
            }
        }
        Collections.sort(found);
        return found;
    }

    /** The same method in a fresh copy of the learner's classes. */
    Candidate in(Classes classes) throws ReflectiveOperationException {
        Class<?> type = classes.loadClass(method.getDeclaringClass().getName());
        return new Candidate(type.getDeclaredMethod(method.getName(), method.getParameterTypes()));
    }

    /**
     * A key that sorts the likeliest method first: one in a class `Solution`, then a public
     * one, then the overload that Java would pick for `int` arguments. It works because
     * "false" sorts before "true".
     */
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
