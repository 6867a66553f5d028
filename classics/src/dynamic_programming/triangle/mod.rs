//! # Triangle
//!
//! Row r of `triangle` has r + 1 numbers. A path starts at the top and goes down to
//! the bottom row, each time to one of the two numbers just below. Return the
//! largest sum of the numbers on a path.

pub mod cases;

/// Walk every path, with one bit for each choice of left or right.
///
/// O(2ⁿ · n) time, O(1) space.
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

/// Work upwards, keeping the best sum from each place to the bottom.
///
/// The best way on from a place does not depend on how one got there. It is the
/// place's own number, plus the better of the two ways on from just below. Going
/// upwards, every place has both of those, so the edges need no special care.
///
/// O(n²) time, O(n) space.
fn bottom_up(triangle: &[Vec<usize>]) -> usize {
    let mut best = vec![0; triangle.len() + 1];
    for row in triangle.iter().rev() {
        for (place, number) in row.iter().enumerate() {
            best[place] = number + best[place].max(best[place + 1]);
        }
    }
    best[0]
}
