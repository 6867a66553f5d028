//! # Phone book
//!
//! `phone_book` holds different phone numbers. Return `false` if one of them is the
//! start of another, and `true` if none is.

pub mod cases;

use std::collections::HashSet;

/// Compare every number with every other.
///
/// O(n²) time, O(1) space.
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
/// O(n) time, O(n) space.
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
/// O(n log n) time, O(n) space.
fn sorted_neighbours(phone_book: &[String]) -> bool {
    let mut numbers: Vec<&str> = phone_book.iter().map(String::as_str).collect();
    numbers.sort_unstable();
    !numbers.windows(2).any(|pair| pair[1].starts_with(pair[0]))
}
