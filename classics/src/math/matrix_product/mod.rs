//! # Matrix product
//!
//! Return the product of the matrices `arr1` and `arr2`. Its entry in row i and column j is
//! the sum of `arr1[i][k] * arr2[k][j]` over all k. There are as many columns in `arr1` as
//! rows in `arr2`.
//!
//! ## Hints
//!
//! 1. No side is above 100, so a million multiplications will do. If `arr1` is 2 by 3 and
//!    `arr2` is 3 by 4, what is the shape of the answer, and where has the 3 gone?
//!
//! 2. The answer has the rows of `arr1` and the columns of `arr2`, and the shared length is
//!    what each entry sums over. Write three nested loops, each with its own bound.
//!
//! ## Which to use
//!
//! Write `row-times-column`, which is the definition. `add-scaled-rows` does the same
//! multiplications but reads only along rows, which is quicker on large matrices.

pub mod cases;

/// Make each row of the product by adding up multiples of the rows of `arr2`.
///
/// A row of `arr1` says how much to take of each: `[1, 4]` is the first row of `arr2` and
/// four times the second.
///
/// O(n³) time, O(n²) space, where n is the longest side of the two matrices.
fn add_scaled_rows(arr1: &[Vec<i64>], arr2: &[Vec<i64>]) -> Vec<Vec<i64>> {
    let mut product = Vec::new();
    for factors in arr1 {
        let mut sums = vec![0; arr2[0].len()];
        for (factor, row) in factors.iter().zip(arr2) {
            for (sum, entry) in sums.iter_mut().zip(row) {
                *sum += factor * entry;
            }
        }
        product.push(sums);
    }
    product
}

/// For each entry, walk along a row of `arr1` and down a column of `arr2` together.
///
/// The three lengths may all differ, so each loop has a bound of its own.
///
/// O(n³) time, O(n²) space, where n is the longest side of the two matrices.
fn row_times_column(arr1: &[Vec<i64>], arr2: &[Vec<i64>]) -> Vec<Vec<i64>> {
    let (rows, shared, columns) = (arr1.len(), arr2.len(), arr2[0].len());
    let entry = |i: usize, j: usize| (0..shared).map(|k| arr1[i][k] * arr2[k][j]).sum();
    (0..rows)
        .map(|i| (0..columns).map(|j| entry(i, j)).collect())
        .collect()
}
