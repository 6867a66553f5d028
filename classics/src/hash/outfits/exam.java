// Count the garments of each kind, and multiply the kinds' choices.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public int solution(String[][] clothes) {
        Map<String, Integer> garments = new HashMap<>();
        for (String[] garment : clothes) {
            String kind = garment[1];
            garments.put(kind, garments.getOrDefault(kind, 0) + 1);
        }
        int outfits = 1;
        for (int count : garments.values()) {
            outfits *= count + 1; // Wearing none of this kind is a choice too.
        }
        return outfits - 1; // Wearing nothing at all is not.
    }
}
