// Stack scan: a bonus pushes a score, and an option edits the top one or two.
class Solution {
    fun solution(dartResult: String): Int {
        val stack = mutableListOf(0) // Something for a star on the first throw to double.
        var points = 0
        for (mark in dartResult) {
            when (mark) {
                'S' -> stack.add(points)
                'D' -> stack.add(points * points)
                'T' -> stack.add(points * points * points)
                '#' -> stack[stack.lastIndex] *= -1
                '*' -> {
                    stack[stack.lastIndex] *= 2
                    stack[stack.lastIndex - 1] *= 2
                }
            }
            points = if (mark.isDigit()) 10 * points + (mark - '0') else 0
        }
        return stack.sum()
    }
}
