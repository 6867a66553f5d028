//! # Long jump
//!
//! Each jump covers one square or two. Count the different sequences of jumps that
//! cover exactly `n` squares, and return the remainder of that divided by 1234567.

pub mod cases;

const MODULUS: usize = 1_234_567;

/// For each number of jumps, count the ways to choose which of them are long.
///
/// Of j jumps, n - j must be long. Row j of Pascal's triangle says in how many ways
/// they can be chosen.
///
/// O(n²) time, O(n) space.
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
/// O(n) time, O(n) space.
fn by_last_jump(n: usize) -> usize {
    let mut ways = vec![1; n + 1];
    for square in 2..=n {
        ways[square] = (ways[square - 1] + ways[square - 2]) % MODULUS;
    }
    ways[n]
}
