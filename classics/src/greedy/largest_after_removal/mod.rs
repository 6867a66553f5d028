//! # Largest after removal
//!
//! Remove `k` of the digits of `number`, and keep the others in their order. Return
//! the largest number that can be left, as a string.
//!
//! ## Hints
//!
//! 1. `number` can have 1,000,000 digits, so you can afford to read it only a few times. If
//!    you could remove just one digit of 4391, which would it be, and why not the smallest?
//!
//! 2. An earlier place outweighs all the later ones, so a digit should go when a larger one
//!    follows it. Keep the digits on a stack, and pop the smaller ones before each push
//!    while removals are left.
//!
//! ## Which to use
//!
//! Write `falling-stack`. `largest-in-reach` is easier to think of, and good for a short
//! number or a small `k`, but it may read the same digits over and over. `every-choice` is
//! there to check the other two.

pub mod cases;

/// Try every choice of digits to keep.
///
/// All the results are equally long, so they compare as numbers do.
///
/// O(2ⁿ · n) time, O(n) space, where n is the number of digits.
fn every_choice(number: &str, k: usize) -> String {
    let mut best = String::new();
    for kept in 0..1_usize << number.len() {
        let digits = number
            .char_indices()
            .filter(|(place, _)| kept >> place & 1 == 1);
        let left: String = digits.map(|(_, digit)| digit).collect();
        if left.len() == number.len() - k {
            best = best.max(left);
        }
    }
    best
}

/// Choose the digits of the answer from the left, each the largest that is in reach.
///
/// To reach a digit, all those before it must be removed. So with r removals left, the
/// next r + 1 digits are in reach. Of equal digits the first is best, since it uses the
/// fewest removals.
///
/// O(n · k) time, O(n) space, where n is the number of digits.
fn largest_in_reach(number: &str, k: usize) -> String {
    let digits = number.as_bytes();
    let mut kept = String::new();
    let mut start = 0;
    // A digit beyond `last` would leave too few to fill the rest of the answer.
    for last in k..digits.len() {
        let mut best = start;
        for place in start..=last {
            if digits[place] > digits[best] {
                best = place;
            }
        }
        kept.push(char::from(digits[best]));
        start = best + 1;
    }
    kept
}

/// Remove a digit as soon as a larger one follows it.
///
/// An earlier place outweighs all the later ones together. So the best single removal is
/// the first digit that is smaller than the next, which moves up into its place. While
/// removals are left, the digits kept so far never rise, so only the last of them can be
/// that digit: they are a stack. If removals are left at the end, the last digits are the
/// smallest, and the cheapest to lose.
///
/// O(n) time, O(n) space, where n is the number of digits.
fn falling_stack(number: &str, k: usize) -> String {
    let mut kept = String::new();
    let mut removals = k;
    for digit in number.chars() {
        while removals > 0 && kept.ends_with(|last| last < digit) {
            kept.pop();
            removals -= 1;
        }
        kept.push(digit);
    }
    kept.truncate(number.len() - k);
    kept
}
