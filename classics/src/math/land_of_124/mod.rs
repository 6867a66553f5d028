//! # The land of 124
//!
//! A country counts with only the digits 1, 2 and 4. From one upwards, its numbers are all
//! those that can be written so, in rising order: 1, 2, 4, 11, 12, 14, 21, 22, 24, 41 and
//! so on. Return how it writes `n`, as a string.
//!
//! ## Hints
//!
//! 1. `n` can be 50,000,000, which is too far to count. List the first twelve numbers. What
//!    does the last digit do, and what do the digits before it do?
//!
//! 2. It is base 3 with digits that are worth 1, 2 and 3, and no 0. So subtract 1 before
//!    each division by 3: the remainder picks the last digit from `124`, and the quotient
//!    is the number that the other digits spell.
//!
//! ## Which to use
//!
//! Write `base-three-without-zero`. `count-up` is too slow for the efficiency tests, and is
//! there to check it.

pub mod cases;

/// Count up to `n` as an odometer does, whose wheels show 1, 2 and 4.
///
/// O(n) time, O(log n) space, where n is the number to write.
fn count_up(n: usize) -> String {
    // The last digit comes first, so that a new wheel can be pushed.
    let mut wheels = Vec::new();
    for _ in 0..n {
        let fours = wheels.iter().take_while(|&&wheel| wheel == '4').count();
        wheels[..fours].fill('1');
        match wheels.get_mut(fours) {
            Some(wheel) => *wheel = if *wheel == '1' { '2' } else { '4' },
            None => wheels.push('1'),
        }
    }
    wheels.iter().rev().collect()
}

/// Convert to base 3, but subtract 1 before each division.
///
/// The digits are worth 1, 2 and 3, so a number is 3 times what its other digits spell,
/// plus 1, 2 or 3. With 1 taken off, those are the quotient and the usual remainder.
///
/// O(log n) time, O(log n) space, where n is the number to write.
fn base_three_without_zero(n: usize) -> String {
    let mut digits = Vec::new();
    let mut rest = n;
    while rest > 0 {
        rest -= 1;
        digits.push(['1', '2', '4'][rest % 3]);
        rest /= 3;
    }
    digits.iter().rev().collect()
}
