//! # Phone book
//!
//! `phone_book` holds different phone numbers. Return `false` if one of them is the
//! start of another, and `true` if none is.
//!
//! ## Hints
//!
//! 1. A million numbers rule out comparing every two. Could you tell whether some number
//!    starts with `119` without reading the whole book?
//!
//! 2. In dictionary order, the numbers that start with `119` come straight after it. Sort
//!    the numbers as text, and compare only neighbours.
//!
//! ## Which to use
//!
//! Write `sorted-neighbours`, which is the shortest. `set-of-numbers` is also fast enough,
//! and is better when you must say which numbers start a given one. `every-pair` is too
//! slow.

pub mod cases;

use std::collections::HashSet;

/// Compare every number with every other.
///
/// O(n²) time, O(1) space, where n is the number of phone numbers.
fn every_pair(phone_book: &[String]) -> bool {
    let starts_another = |short: &String| {
        phone_book
            .iter()
            .any(|long| long != short && long.starts_with(short))
    };
    !phone_book.iter().any(starts_another)
}

/// Look each number's beginnings up in a set of all the numbers.
///
/// A number has a million others to be compared with, but at most 19 beginnings.
///
/// O(n) time, O(n) space, where n is the number of phone numbers.
fn set_of_numbers(phone_book: &[String]) -> bool {
    let numbers: HashSet<&str> = phone_book.iter().map(String::as_str).collect();
    let starts_with_another =
        |number: &String| (1..number.len()).any(|end| numbers.contains(&number[..end]));
    !phone_book.iter().any(starts_with_another)
}

/// Sort the numbers as text, and compare each with the next.
///
/// In a dictionary, all the words that start with `car` come straight after it. So
/// if any number starts with this one, the very next does.
///
/// O(n log n) time, O(n) space, where n is the number of phone numbers.
fn sorted_neighbours(phone_book: &[String]) -> bool {
    let mut numbers: Vec<&str> = phone_book.iter().map(String::as_str).collect();
    numbers.sort_unstable();
    !numbers.windows(2).any(|pair| pair[1].starts_with(pair[0]))
}
