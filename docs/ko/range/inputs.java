import java.util.Random;

class Inputs {
    Object[] generate(int n, Random random) {
        if (n > 1000) {
            return null;
        }
        int limit = Math.min(n, 100);
        return new Object[] {random.ints(n, -limit, limit + 1).toArray()};
    }
}
