// Cut off u where the brackets first balance, and recurse on v.
class Solution {
    public String solution(String p) {
        if (p.isEmpty()) {
            return "";
        }
        int balance = 0;
        int length = 0;
        do {
            balance += p.charAt(length) == '(' ? 1 : -1;
            length++;
        } while (balance != 0);
        String u = p.substring(0, length);
        String v = p.substring(length);
        // Inside u the balance keeps its sign, so the first bracket tells if u pairs up.
        if (u.charAt(0) == '(') {
            return u + solution(v);
        }
        StringBuilder turned = new StringBuilder();
        for (int i = 1; i < length - 1; i++) {
            turned.append(u.charAt(i) == '(' ? ')' : '(');
        }
        return "(" + solution(v) + ")" + turned;
    }
}
