// Gather the songs by genre, then sort the genres and each genre's songs.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public int[] solution(String[] genres, int[] plays) {
        Map<String, List<Integer>> songsOf = new HashMap<>();
        Map<String, Long> totals = new HashMap<>();
        for (int song = 0; song < genres.length; song++) {
            songsOf.computeIfAbsent(genres[song], genre -> new ArrayList<>()).add(song);
            totals.put(genres[song], totals.getOrDefault(genres[song], 0L) + plays[song]);
        }
        List<String> ranking = new ArrayList<>(totals.keySet());
        ranking.sort((a, b) -> Long.compare(totals.get(b), totals.get(a)));

        List<Integer> album = new ArrayList<>();
        for (String genre : ranking) {
            List<Integer> songs = songsOf.get(genre);
            // The sort is stable, so songs that tie stay in order of their numbers.
            songs.sort((a, b) -> Integer.compare(plays[b], plays[a]));
            album.addAll(songs.subList(0, Math.min(2, songs.size())));
        }
        return album.stream().mapToInt(Integer::intValue).toArray();
    }
}
