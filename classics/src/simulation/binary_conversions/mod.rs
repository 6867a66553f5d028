//! # Binary conversions
//!
//! One conversion removes the zeros of a string of 0s and 1s, and then replaces it by its
//! length in binary. Convert `s` until it is `"1"`. Return the number of conversions and the
//! number of zeros removed.
//!
//! ## Hints
//!
//! 1. `s` can have 150,000 digits, far too many to read as a number. How long can it be
//!    after one conversion? Do `"1100"` and `"0101"` turn out differently?
//!
//! 2. A conversion depends only on the string's length and its number of ones, and leaves
//!    at most 18 digits. Simulate it with those two numbers: the zeros removed are their
//!    difference.
//!
//! ## Which to use
//!
//! Write `keep-two-counts`, which needs only two counters. `rewrite-the-string` takes O(n)
//! time too, and is just as good an answer if it comes to you first.

pub mod cases;

/// Rewrite the string, just as the statement does.
///
/// Only the first conversion takes any time, since it leaves at most 18 digits.
///
/// O(n) time, O(n) space, where n is the length of `s`.
fn rewrite_the_string(s: &str) -> [usize; 2] {
    let mut text = s.to_owned();
    let (mut conversions, mut zeros) = (0, 0);
    while text != "1" {
        let ones = text.replace('0', "");
        zeros += text.len() - ones.len();
        text = format!("{:b}", ones.len());
        conversions += 1;
    }
    [conversions, zeros]
}

/// Keep only the string's length and its number of ones.
///
/// Nothing else about it matters. The next string is the number of ones in binary, so its
/// length and its ones are those of that number. 150,000 digits shrink to 18 at once.
///
/// O(n) time, O(1) space, where n is the length of `s`.
fn keep_two_counts(s: &str) -> [usize; 2] {
    let (mut length, mut ones) = (s.len(), s.matches('1').count());
    let (mut conversions, mut zeros) = (0, 0);
    while length > 1 {
        zeros += length - ones;
        (length, ones) = (ones.ilog2() as usize + 1, ones.count_ones() as usize);
        conversions += 1;
    }
    [conversions, zeros]
}
