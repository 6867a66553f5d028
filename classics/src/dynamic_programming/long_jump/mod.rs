//! # Long jump
//!
//! Each jump covers one square or two. Count the different sequences of jumps that
//! cover exactly `n` squares, and return the remainder of that divided by 1234567.
//!
//! ## Hints
//!
//! 1. `n` is at most 2,000, but 50 squares already have over 20 billion ways, so you cannot
//!    list them. Write down the ways to cover 4 squares. Where can you have stood just
//!    before the last jump?
//!
//! 2. The last jump came from one square back or from two, so the ways to a square are the
//!    sum of the ways to those two. Fill a table from the start (dynamic programming),
//!    taking the remainder each time.
//!
//! ## Which to use
//!
//! Write `by-last-jump`, which also copes with other lengths of jump or with forbidden
//! squares. `choose-the-long-jumps` is slower, but counts in another way, and so is a good
//! check.

pub mod cases;

const MODULUS: usize = 1_234_567;

/// For each number of jumps, count the ways to choose which of them are long.
///
/// Of j jumps, n - j must be long. Row j of Pascal's triangle says in how many ways
/// they can be chosen.
///
/// O(n²) time, O(n) space, where n is the number of squares.
fn choose_the_long_jumps(n: usize) -> usize {
    let mut row = vec![0; n + 1];
    row[0] = 1;
    let mut ways = 0;
    for jumps in 1..=n {
        for long in (1..=jumps).rev() {
            row[long] = (row[long] + row[long - 1]) % MODULUS;
        }
        ways += row[n - jumps];
    }
    ways % MODULUS
}

/// Count the ways to each square from those to the two before it.
///
/// The last jump came from one square back or from two, and no way does both. So the
/// two counts add up. Square 0 has one way, which is not to jump at all.
///
/// O(n) time, O(n) space, where n is the number of squares.
fn by_last_jump(n: usize) -> usize {
    let mut ways = vec![1; n + 1];
    for square in 2..=n {
        ways[square] = (ways[square - 1] + ways[square - 2]) % MODULUS;
    }
    ways[n]
}
