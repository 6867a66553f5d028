// Bitwise OR: write the overlaid row in binary, pad it to n, replace the digits.
class Solution {
    fun solution(n: Int, arr1: IntArray, arr2: IntArray): Array<String> =
        Array(n) { row ->
            val bits = (arr1[row] or arr2[row]).toString(2).padStart(n, '0')
            bits.replace('1', '#').replace('0', ' ')
        }
}
