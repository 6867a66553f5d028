//! # Next with same ones
//!
//! Return the smallest number above `n` that has as many ones in binary as `n` has.
//!
//! ## Hints
//!
//! 1. `n` is at most a million. Can you name any larger number that surely has as many
//!    ones? How far from `n` can the answer be, then?
//!
//! 2. Doubling only appends a 0 in binary, so the answer is at most 2n. That is near enough
//!    to try n + 1, n + 2 and so on, counting the ones of each.
//!
//! ## Which to use
//!
//! Write `count-upwards`, which is hard to get wrong. `move-the-ones` is better if the
//! limit is far higher, or if you need the next such number many times over.

pub mod cases;

/// Carry the lowest block of ones into the next place, and put the lost ones at the bottom.
///
/// Adding the value of the lowest 1 clears that block, and sets the bit above it. Adding
/// anything less would only set more bits. The ones that were lost come back where they
/// add least: 1001110 becomes 1010000, then 1010011.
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
/// O(n) time, O(1) space, where n is the given number.
fn count_upwards(n: usize) -> usize {
    let mut next = n + 1;
    while next.count_ones() != n.count_ones() {
        next += 1;
    }
    next
}
