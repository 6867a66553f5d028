//! # Plotting points
//!
//! A point is plotted wherever x and y are both among 0, `k`, 2`k` and so on, and the
//! distance from the origin is at most `d`. Return how many points there are.
//!
//! ## Hints
//!
//! 1. With `k` = 1 and `d` = 1,000,000 there are hundreds of billions of points, but only
//!    about a million values of x. Which single point of a column tells how many it has?
//!
//! 2. The highest does, and y can go up to √(d² - x²). Divide that by `k`, round down, and
//!    add one for y = 0.
//!
//! ## Which to use
//!
//! Write `column-by-column`. `walk-the-edge` is as quick, and needs no square root.
//! `every-point` is only a check.

pub mod cases;

/// Test every point of the square with side `d`.
///
/// O(n²) time, O(1) space, where n is d / k.
fn every_point(k: usize, d: usize) -> u64 {
    let multiples = || (0..=d as u64).step_by(k);
    let mut points = 0;
    for x in multiples() {
        for y in multiples() {
            points += u64::from(x * x + y * y <= (d as u64).pow(2));
        }
    }
    points
}

/// Go along the edge of the circle, from the top down to the right.
///
/// No column is taller than the one before, so the search for its top starts from there.
/// It stops at y = 0 at the latest, since x is at most `d`.
///
/// O(n) time, O(1) space, where n is d / k.
fn walk_the_edge(k: usize, d: usize) -> u64 {
    let (spacing, radius) = (k as u64, d as u64);
    let mut top_row = radius / spacing;
    let mut points = 0;
    for x in (0..=radius).step_by(k) {
        while x * x + (top_row * spacing).pow(2) > radius * radius {
            top_row -= 1;
        }
        points += top_row + 1;
    }
    points
}

/// Find how high each column may go with a square root, and count its points by division.
///
/// The multiples of `k` from 0 to some height number `height / k + 1`. They are all whole,
/// so rounding the root down loses none.
///
/// O(n) time, O(1) space, where n is d / k.
fn column_by_column(k: usize, d: usize) -> u64 {
    let (spacing, radius) = (k as u64, d as u64);
    (0..=radius)
        .step_by(k)
        .map(|x| (radius * radius - x * x).isqrt() / spacing + 1)
        .sum()
}
