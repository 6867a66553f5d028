// Each entry is a row of arr1 times a column of arr2, term by term, added up.
class Solution {
    public int[][] solution(int[][] arr1, int[][] arr2) {
        // The three lengths may all differ.
        int rows = arr1.length;
        int shared = arr2.length;
        int columns = arr2[0].length;
        int[][] product = new int[rows][columns];
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < columns; j++) {
                for (int k = 0; k < shared; k++) {
                    product[i][j] += arr1[i][k] * arr2[k][j];
                }
            }
        }
        return product;
    }
}
