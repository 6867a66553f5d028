// Hash map: remember where each letter last stood.
class Solution {
    fun solution(s: String): IntArray {
        val lastSeen = HashMap<Char, Int>()
        return IntArray(s.length) { position ->
            val previous = lastSeen.put(s[position], position)
            if (previous == null) -1 else position - previous
        }
    }
}
