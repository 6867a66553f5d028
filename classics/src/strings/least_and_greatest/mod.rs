//! # Least and greatest
//!
//! `s` is two or more integers, which may be negative, with a space between each two. Return
//! the least and the greatest of them as one string, in that order, with a space between.
//!
//! ## Hints
//!
//! 1. No length is given, but reading `s` once is enough. As text, which comes first, `10` or
//!    `9`? And `-1` or `-2`?
//!
//! 2. Text order is wrong for both, so split `s` at the spaces and turn each piece into an
//!    integer before you compare. The library's conversion handles the minus sign.
//!
//! ## Which to use
//!
//! Write `split-and-compare`. `sort-the-numbers` is as short and passes too, though it orders
//! all the numbers to learn about two. `digit-by-digit` shows what the library does for you.

pub mod cases;

/// Build each number from its characters, and compare it when a space ends it.
///
/// O(n) time, O(1) space, where n is the number of integers.
fn digit_by_digit(s: &str) -> String {
    let (mut least, mut greatest) = (i64::MAX, i64::MIN);
    let (mut sign, mut magnitude) = (1, 0);
    // One more space ends the last number.
    for character in s.bytes().chain([b' ']) {
        match character {
            b'-' => sign = -1,
            b' ' => {
                least = least.min(sign * magnitude);
                greatest = greatest.max(sign * magnitude);
                (sign, magnitude) = (1, 0);
            }
            digit => magnitude = 10 * magnitude + i64::from(digit - b'0'),
        }
    }
    format!("{least} {greatest}")
}

/// Sort the pieces by their values, and take the first and the last.
///
/// O(n log n) time, O(n) space, where n is the number of integers.
fn sort_the_numbers(s: &str) -> String {
    let mut pieces: Vec<&str> = s.split(' ').collect();
    pieces.sort_by_cached_key(|piece| piece.parse::<i32>().expect("an integer"));
    format!("{} {}", pieces[0], pieces[pieces.len() - 1])
}

/// Split at the spaces, turn the pieces into integers, and take their minimum and maximum.
///
/// The pieces must not be compared as text, in which `10` comes before `9`, and `-1` before `-2`.
///
/// O(n) time, O(n) space, where n is the number of integers.
fn split_and_compare(s: &str) -> String {
    let numbers: Vec<i32> = s
        .split(' ')
        .map(|piece| piece.parse().expect("an integer"))
        .collect();
    let least = numbers.iter().min().expect("two or more numbers");
    let greatest = numbers.iter().max().expect("two or more numbers");
    format!("{least} {greatest}")
}
