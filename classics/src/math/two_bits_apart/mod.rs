//! # Two bits apart
//!
//! For each of `numbers`, find the smallest number above it that differs from it in only
//! one or two bits, counting the zeros in front as bits too. Return those in order.
//!
//! ## Hints
//!
//! 1. There are 100,000 numbers of up to 10¹⁵, and an answer can be trillions away, so
//!    counting upwards is too slow. Write 3, 7 and 11 in binary beside their answers. Which
//!    bits have changed?
//!
//! 2. To grow, some 0 must become a 1, and the lowest 0 costs least. Spend the second
//!    change on clearing the 1 just below it, if there is one.
//!
//! ## Which to use
//!
//! Write `lowest-zero`. `every-flip` needs no insight, but makes over a thousand tries for
//! each number, and is there to check it.

pub mod cases;

/// Flip every bit and every pair of bits, and keep the smallest result that is larger.
///
/// O(n b²) time, O(n) space, where n is the length of `numbers` and b is the bits of one.
fn every_flip(numbers: &[u64]) -> Vec<u64> {
    // 10¹⁵ has 50 bits, and one more allows for a zero in front.
    const BITS: u32 = 51;
    // Where `low` is `high`, only one bit is flipped.
    let flips: Vec<u64> = (0..BITS)
        .flat_map(|high| (0..=high).map(move |low| (1 << high) | (1 << low)))
        .collect();
    let next = |&number: &u64| {
        let flipped = flips.iter().map(|flip| number ^ flip);
        let larger = flipped.filter(|&other| other > number);
        larger.min().expect("a zero to flip")
    };
    numbers.iter().map(next).collect()
}

/// Set the lowest 0, and clear the 1 just below it if there is one.
///
/// The highest bit that changes must go from 0 to 1, and the lower it is, the smaller the
/// result. All bits below the lowest 0 are ones, and clearing the highest takes off most.
///
/// O(n) time, O(n) space, where n is the length of `numbers`.
fn lowest_zero(numbers: &[u64]) -> Vec<u64> {
    let next = |&number: &u64| {
        // Adding 1 carries into the lowest 0, and no other 0 becomes a 1.
        let zero = !number & (number + 1);
        // For an even number `zero` is 1, so nothing is cleared.
        number + zero - zero / 2
    };
    numbers.iter().map(next).collect()
}
