//! # Table hash
//!
//! `data` is a table whose first column has no repeats. Rows and columns count from 1. Sort the
//! rows by column `col` from the smallest up, and ties by the first column from the largest down.
//! The sum of row i is then that of its values, each taken modulo i. Return the XOR of the sums
//! of the rows `row_begin` to `row_end`, both included.
//!
//! ## Hints
//!
//! 1. The table has at most 1,250,000 values, so you can follow the steps as they are given. Which
//!    numbers count from 1, and is i a row's place before the sort or after it?
//!
//! 2. Sort once, with a key of two parts: column `col`, and the first column negated. Row i is
//!    then at index i - 1, and the XOR starts from 0.
//!
//! ## Which to use
//!
//! Write `sort-by-two-keys`. `count-rows-before` does without sorting, and is there as a check.

pub mod cases;

use std::cmp::Reverse;

/// Find each row's place by counting the rows that come before it.
///
/// XOR gives the same result in any order, so the rows can stay where they are.
///
/// O(n² + n · w) time, O(1) space, where n is the number of rows and w that of columns.
fn count_rows_before(data: &[Vec<usize>], col: usize, row_begin: usize, row_end: usize) -> usize {
    let mut hash = 0;
    for row in data {
        let before = data.iter().filter(|other| {
            other[col - 1] < row[col - 1] || (other[col - 1] == row[col - 1] && other[0] > row[0])
        });
        let place = before.count() + 1;
        if (row_begin..=row_end).contains(&place) {
            hash ^= row.iter().map(|value| value % place).sum::<usize>();
        }
    }
    hash
}

/// Sort the rows by a pair of keys, and XOR the sums of those in the range.
///
/// The first column has no repeats, so the pair leaves no ties.
///
/// O(n log n + n · w) time, O(n) space, where n is the number of rows and w that of columns.
fn sort_by_two_keys(data: &[Vec<usize>], col: usize, row_begin: usize, row_end: usize) -> usize {
    let mut rows: Vec<_> = data.iter().collect();
    rows.sort_unstable_by_key(|row| (row[col - 1], Reverse(row[0])));
    (row_begin..=row_end)
        .map(|i| rows[i - 1].iter().map(|value| value % i).sum::<usize>())
        .fold(0, |hash, sum| hash ^ sum)
}
