//! # Triangle
//!
//! Row r of `triangle` has r + 1 numbers. A path starts at the top and goes down to
//! the bottom row, each time to one of the two numbers just below. Return the
//! largest sum of the numbers on a path.
//!
//! ## Hints
//!
//! 1. 500 rows have only about 125,000 numbers, but 2⁴⁹⁹ paths. If two paths meet at the
//!    same place, does the best way on from there differ between them?
//!
//! 2. It does not, so one best sum for each place is enough (dynamic programming). From the
//!    bottom row upwards, add to each number the better of the two sums just below it.
//!
//! ## Which to use
//!
//! Write `bottom-up`, which has no special cases. `top-down` is as fast, and gives the best
//! sum to every place of the bottom row, but must mind the edges. `every-path` is there to
//! check them.

pub mod cases;

/// Walk every path, with one bit for each choice of left or right.
///
/// O(2ⁿ · n) time, O(1) space, where n is the number of rows.
fn every_path(triangle: &[Vec<usize>]) -> usize {
    let sum_along = |choices: usize| {
        let (mut place, mut sum) = (0, 0);
        for (depth, row) in triangle.iter().enumerate() {
            sum += row[place];
            place += choices >> depth & 1;
        }
        sum
    };
    (0..1 << (triangle.len() - 1))
        .map(sum_along)
        .max()
        .unwrap_or(0)
}

/// Work downwards, keeping the best sum from the top to each place.
///
/// A path comes to a place from one of the two just above, so the better of their sums is
/// the one to extend. A place on an edge has only one above it, and the best path may end
/// anywhere in the bottom row.
///
/// O(n²) time, O(n²) space, where n is the number of rows.
fn top_down(triangle: &[Vec<usize>]) -> usize {
    let mut best = triangle.to_vec();
    for row in 1..best.len() {
        best[row][0] += best[row - 1][0];
        for place in 1..row {
            best[row][place] += best[row - 1][place - 1].max(best[row - 1][place]);
        }
        best[row][row] += best[row - 1][row - 1];
    }
    best[best.len() - 1].iter().copied().max().unwrap_or(0)
}

/// Work upwards, keeping the best sum from each place to the bottom.
///
/// The best way on from a place does not depend on how one got there. It is the
/// place's own number, plus the better of the two ways on from just below. Going
/// upwards, every place has both of those, so the edges need no special care.
///
/// O(n²) time, O(n) space, where n is the number of rows.
fn bottom_up(triangle: &[Vec<usize>]) -> usize {
    let mut best = vec![0; triangle.len() + 1];
    for row in triangle.iter().rev() {
        for (place, number) in row.iter().enumerate() {
            best[place] = number + best[place].max(best[place + 1]);
        }
    }
    best[0]
}
