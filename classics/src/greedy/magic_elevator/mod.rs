//! # Magic elevator
//!
//! An elevator's buttons move it up or down by 1, 10, 100 or any other power of ten,
//! but never below floor 0. Return the fewest presses from floor `storey` to floor 0.

pub mod cases;

/// Clear the last digit both by going down and by going up, and keep the better.
///
/// Only the buttons ±1 change the last digit. Once it is 0, the same problem is left
/// with one digit fewer.
///
/// O(2^digits) time, O(digits) space.
fn both_ways(storey: usize) -> usize {
    if storey <= 1 {
        return storey;
    }
    let (higher, digit) = (storey / 10, storey % 10);
    let down = digit + both_ways(higher);
    let up = 10 - digit + both_ways(higher + 1);
    down.min(up)
}

/// Round each digit to the nearer ten, and let the next digit decide for a 5.
///
/// Going up adds 1 to the next digit, which changes the rest by at most one press.
/// For any digit but 5, the nearer way saves two presses or more, so it wins. For a
/// 5, the carry helps if the next digit is 5 or more, since that one then goes up too.
///
/// O(digits) time, O(1) space.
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
