//! # Whole squares
//!
//! A sheet of squared paper is `w` squares wide and `h` high. It is cut in a straight line
//! from one corner to the opposite one. Return how many squares are still whole. One that
//! the cut touches only at a corner is whole.
//!
//! ## Hints
//!
//! 1. A side can be 100,000,000, so even a step for each column is slow. Follow the cut from
//!    one end: at which moments does it enter a new square?
//!
//! 2. Whenever it crosses a line of the grid, but two lines that are crossed at the same
//!    point give only one new square. The greatest common divisor of `w` and `h` tells how
//!    often that happens.
//!
//! ## Which to use
//!
//! Write `count-the-crossings`. `column-by-column` is easier to think of, but takes
//! 100,000,000 steps on the largest sheet. `every-square` is only a check.

pub mod cases;

/// Test each square for lying wholly on one side of the cut.
///
/// The cut is the line `w·y = h·x`. A square is above it if its lower right corner is not
/// below, and below it if its upper left corner is not above.
///
/// O(wh) time, O(1) space, where w and h are the sides of the sheet.
fn every_square(w: usize, h: usize) -> u64 {
    let mut whole = 0;
    for x in 0..w {
        for y in 0..h {
            whole += u64::from(w * y >= h * (x + 1) || w * (y + 1) <= h * x);
        }
    }
    whole
}

/// Count the squares under the cut in each column, and double that for the other half.
///
/// In the column that starts at x, the cut is lowest at the left, at height `h·x / w`.
/// Multiplying before dividing keeps that exact.
///
/// O(w) time, O(1) space, where w is the width of the sheet.
fn column_by_column(w: usize, h: usize) -> u64 {
    let (width, height) = (w as u64, h as u64);
    2 * (0..width).map(|x| height * x / width).sum::<u64>()
}

/// Count the grid lines that the cut crosses, since each takes it into a new square.
///
/// It starts in one square and crosses `w - 1` lines one way and `h - 1` the other. At
/// `gcd - 1` points it crosses two at once. So it spoils `w + h - gcd` squares.
///
/// O(log n) time, O(1) space, where n is the longer side.
fn count_the_crossings(w: usize, h: usize) -> u64 {
    let (width, height) = (w as u64, h as u64);
    width * height - (width + height - gcd(width, height))
}

fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
