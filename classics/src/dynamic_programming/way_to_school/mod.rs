//! # Way to school
//!
//! A grid is `m` squares wide and `n` high. Home is at (1, 1) and school at
//! (`m`, `n`), and each row `[x, y]` of `puddles` is a flooded square. Return how
//! many dry ways lead from home to school by steps right and down, modulo
//! 1,000,000,007.
//!
//! ## Hints
//!
//! 1. The grid has at most 10,000 squares, but the number of ways can have 59 digits, so
//!    you cannot walk them all. On which squares can you have stood one step before the
//!    school?
//!
//! 2. The ways into a square are those into the square above plus those into the square to
//!    its left, and a flooded square has none. Fill a table row by row from home (dynamic
//!    programming), taking the remainder each time.
//!
//! ## Which to use
//!
//! Write `count-per-square`. `every-way` takes at least a step for each way that it counts,
//! so it can only check small grids.

pub mod cases;

/// Walk every way to its end.
///
/// O(2ᵐ⁺ⁿ) time, O(m + n) space, where the grid is m by n.
fn every_way(m: usize, n: usize, puddles: &[[usize; 2]]) -> usize {
    let mut arrivals = 0;
    let mut walkers = vec![[1, 1]];
    while let Some([x, y]) = walkers.pop() {
        if [x, y] == [m, n] {
            arrivals += 1;
        } else if x <= m && y <= n && !puddles.contains(&[x, y]) {
            walkers.extend([[x + 1, y], [x, y + 1]]);
        }
    }
    arrivals
}

/// Count the ways into each square, from those above it and to its left.
///
/// Every way into a square comes from one of the two, so their counts add up. The true
/// counts reach 59 digits, so the remainder is taken at every step, which does not change
/// the remainder of a sum. There are at most ten puddles to look through.
///
/// O(m · n) time, O(m · n) space, where the grid is m by n.
fn count_per_square(m: usize, n: usize, puddles: &[[usize; 2]]) -> usize {
    // Row 0 and column 0 lie outside the grid, and no way comes from there.
    let mut ways = vec![vec![0; m + 1]; n + 1];
    ways[1][1] = 1;
    for y in 1..=n {
        for x in 1..=m {
            if [x, y] != [1, 1] && !puddles.contains(&[x, y]) {
                ways[y][x] = (ways[y - 1][x] + ways[y][x - 1]) % 1_000_000_007;
            }
        }
    }
    ways[n][m]
}
