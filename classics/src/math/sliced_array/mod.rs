//! # Sliced array
//!
//! In a grid of `n` by `n`, the empty cells of the top left i by i square get
//! the number i, for i from 1 to `n`. The rows are then joined into one array. Return
//! its items from index `left` to index `right`, both included.
//!
//! ## Hints
//!
//! 1. The grid can have 10¹⁴ cells, but at most 100,000 of them are asked for. Draw it
//!    for `n` = 4. What decides the number in a cell?
//!
//! 2. With rows and columns counted from 0, a cell holds the larger of the two, plus 1.
//!    Index i of the joined array is in row i / n and column i % n, so compute only the
//!    wanted items.
//!
//! ## Which to use
//!
//! Write `row-and-column`. `fill-the-grid` runs out of memory long before the limit, but
//! printing a small grid with it is a good way to see the pattern.

pub mod cases;

/// Fill the whole grid, from the largest square to the smallest, and cut it.
///
/// Each smaller square overwrites the larger ones, so a cell ends with the first number
/// that covers it.
///
/// O(n³) time, O(n²) space, where n is the side of the grid.
fn fill_the_grid(side: usize, left: usize, right: usize) -> Vec<usize> {
    let mut grid = vec![vec![0; side]; side];
    for number in (1..=side).rev() {
        for row in &mut grid[..number] {
            row[..number].fill(number);
        }
    }
    grid.concat()[left..=right].to_vec()
}

/// Work out each wanted item from its row and its column.
///
/// The grid may have 10¹⁴ cells, but only a few are asked for. Index i lies in row
/// i / side and column i % side. The first square to cover it must reach both, so its
/// number is the larger of them plus 1. An index needs 64 bits.
///
/// O(m) time, O(m) space, where m is the length of the slice.
fn row_and_column(side: usize, left: usize, right: usize) -> Vec<usize> {
    (left..=right)
        .map(|index| (index / side).max(index % side) + 1)
        .collect()
}
