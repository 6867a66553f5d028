//! # Next with same ones
//!
//! Return the smallest number above `n` that has as many ones in binary as `n` has.

pub mod cases;

/// Move the top one of the lowest block of ones up, and the rest of it to the bottom.
///
/// Adding the lowest one carries through that block, and leaves a single one above it.
/// That is the least by which the number can rise without gaining a one. The ones that
/// were lost come back where they add least: 1001110 becomes 1010000, then 1010011.
///
/// O(1) time, O(1) space.
fn move_the_ones(n: usize) -> usize {
    let carried = n + (1 << n.trailing_zeros());
    let lost = n.count_ones() - carried.count_ones();
    carried + (1 << lost) - 1
}

/// Count upwards until the number of ones is the same again.
///
/// 2n has the same ones as n, so this ends by then, and mostly within a few steps. With
/// `n` at most a million, there is no need for anything cleverer.
///
/// O(n) time, O(1) space.
fn count_upwards(n: usize) -> usize {
    let mut next = n + 1;
    while next.count_ones() != n.count_ones() {
        next += 1;
    }
    next
}
