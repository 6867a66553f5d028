//! # Tiling three rows
//!
//! Count the ways to cover a floor that is 3 high and `n` wide with tiles of 1 by 2,
//! upright or lying. Return the remainder of that divided by 1,000,000,007.
//!
//! ## Hints
//!
//! 1. The floor can be 5,000 wide, so you cannot lay out every tiling. Which widths can be
//!    covered at all? Width 2 has 3 ways, so why does width 4 have 11 and not 9?
//!
//! 2. Blocks that no upright line can cut come in 3 kinds at width 2, and in 2 kinds at
//!    every larger even width. Count floors by their last block (dynamic programming).
//!    Subtracting the formula for one width from that for the next leaves only two terms.
//!
//! ## Which to use
//!
//! Write `two-terms`, and mind its subtraction. `by-last-block` is where that comes from,
//! and takes about three million steps at the limit. `lay-every-tile` gives the first few
//! counts, against which to check a formula.

pub mod cases;

const MODULUS: usize = 1_000_000_007;

/// Cover the first bare cell in both ways, and go on until the floor is full.
///
/// O(2ⁿ · n) time, O(n) space, where n is the width of the floor.
fn lay_every_tile(n: usize) -> usize {
    ways_to_finish(&mut vec![false; 3 * n], 0) % MODULUS
}

/// Cells are numbered down each column, so the one below is 1 on and that to the right is 3.
fn ways_to_finish(is_covered: &mut [bool], from: usize) -> usize {
    let Some(cell) = (from..is_covered.len()).find(|&cell| !is_covered[cell]) else {
        return 1;
    };
    let below = (cell % 3 < 2).then_some(cell + 1);
    let mut ways = 0;
    for other in below.into_iter().chain([cell + 3]) {
        if is_covered.get(other) == Some(&false) {
            is_covered[other] = true;
            ways += ways_to_finish(is_covered, cell + 1);
            is_covered[other] = false;
        }
    }
    ways
}

/// For each width, add up the ways over every width that the last block can have.
///
/// A block is a stretch that no upright line cuts without cutting a tile. There are 3 of
/// width 2. Each larger even width has 2, with lying tiles all along the top or the bottom.
///
/// O(n²) time, O(n) space, where n is the width of the floor.
fn by_last_block(n: usize) -> usize {
    let mut ways = vec![0; n + 1];
    ways[0] = 1;
    for width in (2..=n).step_by(2) {
        for block in (2..=width).step_by(2) {
            let kinds = if block == 2 { 3 } else { 2 };
            ways[width] = (ways[width] + kinds * ways[width - block]) % MODULUS;
        }
    }
    ways[n]
}

/// Widen the floor by two columns at a time, with f(n) = 4 f(n - 2) - f(n - 4).
///
/// By its last block, f(n) = 3 f(n - 2) + 2 f(n - 4) + 2 f(n - 6) + …. Subtract the same
/// formula for f(n - 2), and the long tails cancel. An odd width has an odd number of
/// cells, and so no tiling.
///
/// O(n) time, O(1) space, where n is the width of the floor.
fn two_terms(n: usize) -> usize {
    if n % 2 == 1 {
        return 0;
    }
    // For the widths 0 and 2.
    let (mut narrower, mut ways) = (1, 3);
    for _ in 1..n / 2 {
        // A later remainder can be the smaller, so add the modulus before subtracting.
        (narrower, ways) = (ways, (4 * ways + MODULUS - narrower) % MODULUS);
    }
    ways
}
