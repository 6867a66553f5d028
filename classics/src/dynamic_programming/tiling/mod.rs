//! # Tiling
//!
//! Count the ways to cover a floor that is 2 high and `n` wide with tiles of 1 by 2,
//! upright or lying. Return the remainder of that divided by 1,000,000,007.

pub mod cases;

const MODULUS: usize = 1_000_000_007;

/// Cut the floor in the middle, and count the ways for both halves.
///
/// Either no tile crosses the cut, or two lying tiles do. Those take one column from
/// each half.
///
/// O(n²) time, O(log n) space.
fn cut_in_the_middle(n: usize) -> usize {
    if n <= 1 {
        return 1;
    }
    let (left, right) = (n / 2, n - n / 2);
    let clean = cut_in_the_middle(left) * cut_in_the_middle(right);
    let crossed = cut_in_the_middle(left - 1) * cut_in_the_middle(right - 1);
    (clean + crossed) % MODULUS
}

/// Widen the floor column by column, remembering the last two counts.
///
/// A floor ends with one upright tile or with two lying ones. What is left is a floor
/// that is one or two columns narrower, so the counts are Fibonacci's numbers.
///
/// O(n) time, O(1) space.
fn by_last_tiles(n: usize) -> usize {
    // For the widths 0 and 1.
    let (mut narrower, mut ways) = (1, 1);
    for _ in 2..=n {
        (narrower, ways) = (ways, (narrower + ways) % MODULUS);
    }
    ways
}
