//! # Tiling
//!
//! Count the ways to cover a floor that is 2 high and `n` wide with tiles of 1 by 2,
//! upright or lying. Return the remainder of that divided by 1,000,000,007.
//!
//! ## Hints
//!
//! 1. The floor can be 60,000 wide, so you cannot lay out every tiling. Draw those of
//!    widths 1 to 4. In how many ways can the rightmost column be covered?
//!
//! 2. A floor ends with one upright tile or with two lying ones, and what is left is a
//!    floor that is one or two columns narrower. Add those two counts, from narrow to wide
//!    (dynamic programming), taking the remainder each time.
//!
//! ## Which to use
//!
//! Write `by-last-tiles`. `table-of-widths` is as good at this size, and better when many
//! widths are asked for. `cut-in-the-middle` is too slow as it stands, but counts in
//! another way, and so is a good check.

pub mod cases;

const MODULUS: usize = 1_000_000_007;

/// Cut the floor in the middle, and count the ways for both halves.
///
/// Either no tile crosses the cut, or two lying tiles do. Those take one column from each
/// half. Nothing is remembered, so each call makes four more of half the width.
///
/// O(n²) time, O(log n) space, where n is the width of the floor.
fn cut_in_the_middle(n: usize) -> usize {
    if n <= 1 {
        return 1;
    }
    let (left, right) = (n / 2, n - n / 2);
    let clean = cut_in_the_middle(left) * cut_in_the_middle(right);
    let crossed = cut_in_the_middle(left - 1) * cut_in_the_middle(right - 1);
    (clean + crossed) % MODULUS
}

/// Fill a table with the count for every width, from narrow to wide.
///
/// A floor ends with one upright tile or with two lying ones, so each entry is the sum of
/// the two before it. Width 0 has one way, which is to lay nothing.
///
/// O(n) time, O(n) space, where n is the width of the floor.
fn table_of_widths(n: usize) -> usize {
    let mut ways = vec![1; n + 1];
    for width in 2..=n {
        ways[width] = (ways[width - 1] + ways[width - 2]) % MODULUS;
    }
    ways[n]
}

/// Widen the floor column by column, remembering the last two counts.
///
/// A floor ends with one upright tile or with two lying ones. What is left is a floor
/// that is one or two columns narrower, so the counts are Fibonacci's numbers.
///
/// O(n) time, O(1) space, where n is the width of the floor.
fn by_last_tiles(n: usize) -> usize {
    // For the widths 0 and 1.
    let (mut narrower, mut ways) = (1, 1);
    for _ in 2..=n {
        (narrower, ways) = (ways, (narrower + ways) % MODULUS);
    }
    ways
}
