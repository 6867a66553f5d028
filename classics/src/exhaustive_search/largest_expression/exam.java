// For each ranking, split the text at the weakest operator and evaluate the pieces alike.
class Solution {
    // Each goes from the weakest operator to the strongest.
    private static final String[] RANKINGS = {"+-*", "+*-", "-+*", "-*+", "*+-", "*-+"};

    public long solution(String expression) {
        long prize = 0;
        for (String ranking : RANKINGS) {
            prize = Math.max(prize, Math.abs(evaluate(expression, ranking)));
        }
        return prize;
    }

    private long evaluate(String expression, String ranking) {
        if (ranking.isEmpty()) {
            return Long.parseLong(expression); // No operator is left in it.
        }
        char weakest = ranking.charAt(0);
        String stronger = ranking.substring(1);
        // split takes a regular expression, in which + and * need a backslash.
        String[] pieces = expression.split("\\" + weakest);
        long value = evaluate(pieces[0], stronger);
        for (int i = 1; i < pieces.length; i++) {
            long right = evaluate(pieces[i], stronger);
            if (weakest == '+') {
                value += right;
            } else if (weakest == '-') {
                value -= right;
            } else {
                value *= right;
            }
        }
        return value;
    }
}
