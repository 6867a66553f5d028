// Do the steps in the order given, since each can make work for the next.
class Solution {
    public String solution(String new_id) {
        String id = new_id.toLowerCase()
                .replaceAll("[^a-z0-9_.-]", "") // The hyphen is last, so it is no range.
                .replaceAll("\\.+", ".")
                .replaceAll("^\\.|\\.$", "");
        if (id.isEmpty()) {
            id = "a";
        }
        // Cutting can leave a dot at the end again.
        id = id.substring(0, Math.min(id.length(), 15)).replaceAll("\\.$", "");
        while (id.length() < 3) {
            id += id.charAt(id.length() - 1);
        }
        return id;
    }
}
