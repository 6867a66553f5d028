//! # Magic elevator
//!
//! An elevator's buttons move it up or down by 1, 10, 100 or any other power of ten,
//! but never below floor 0. Return the fewest presses from floor `storey` to floor 0.
//!
//! ## Hints
//!
//! 1. There are up to 100,000,000 floors, but `storey` has at most nine digits. Which
//!    buttons can change its last digit? From floor 16, is it best to start by going down?
//!
//! 2. Make the digits 0 one at a time, from the last. Greedily go down from a digit below
//!    5, and up from one above 5, which carries 1. For a 5, look at the next digit.
//!
//! ## Which to use
//!
//! Write `round-each-digit`. If you are unsure of its rule for a 5, write `both-ways`: it
//! needs no rule, and nine digits make fewer than a thousand calls.

pub mod cases;

/// Clear the last digit both by going down and by going up, and keep the better.
///
/// Only the buttons ±1 change the last digit. Once it is 0, the same problem is left
/// with one digit fewer.
///
/// O(2ⁿ) time, O(n) space, where n is the number of digits of `storey`.
fn both_ways(storey: usize) -> usize {
    if storey <= 1 {
        return storey;
    }
    let (higher, digit) = (storey / 10, storey % 10);
    let down = digit + both_ways(higher);
    let up = 10 - digit + both_ways(higher + 1);
    down.min(up)
}

/// From the last digit on, go to the nearer ten, and let the next digit decide for a 5.
///
/// Going up carries 1 into the next digit, which changes the cost of the higher digits by
/// at most one press. For any digit but 5, the nearer way saves two presses or more, so
/// it wins. For a 5 both ways cost the same, and the carry never hurts if the next digit
/// is 5 or more, since it brings that one nearer to ten.
///
/// O(n) time, O(1) space, where n is the number of digits of `storey`.
fn round_each_digit(storey: usize) -> usize {
    let (mut rest, mut presses) = (storey, 0);
    while rest > 0 {
        let digit = rest % 10;
        rest /= 10;
        if digit > 5 || (digit == 5 && rest % 10 >= 5) {
            presses += 10 - digit;
            rest += 1;
        } else {
            presses += digit;
        }
    }
    presses
}
