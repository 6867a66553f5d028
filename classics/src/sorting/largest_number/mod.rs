//! # Largest number
//!
//! Write all of `numbers` one after another, in any order. Return the largest
//! number that this can make, as a string.
//!
//! ## Hints
//!
//! 1. 100,000 numbers rule out trying every order. Which of 3 and 30 should come first, and
//!    which of 3 and 34? How did you decide?
//!
//! 2. Join two numbers both ways: a goes before b if `ab` is larger than `ba`. Sort all the
//!    numbers with that comparison.
//!
//! ## Which to use
//!
//! Write `compare-joined`, which works for numbers of any length. `repeated-keys` makes one
//! key for each number and joins nothing while sorting, which is much faster in Python, but
//! it relies on the limit of 1,000. `every-order` is there to check the others.

pub mod cases;

use std::cmp::Reverse;

/// Try every order.
///
/// Seven numbers of four digits fit in 128 bits, so they can be joined by arithmetic.
///
/// O(n! · n) time, O(n²) space, where n is how many numbers there are.
fn every_order(numbers: &[usize]) -> String {
    largest_after(0, numbers).to_string()
}

fn largest_after(so_far: u128, unused: &[usize]) -> u128 {
    let with_next = |place: usize| {
        let mut rest = unused.to_vec();
        let next = rest.remove(place);
        let digits = next.max(1).ilog10() + 1;
        largest_after(so_far * 10_u128.pow(digits) + next as u128, &rest)
    };
    (0..unused.len()).map(with_next).max().unwrap_or(so_far)
}

/// Repeat each number's digits until there are four, and sort by those.
///
/// `ab` is larger than `ba` just when `aaa…` is larger than `bbb…`. For numbers up to
/// 1,000, any difference shows within four digits: 12 gives 1212, and 121 gives 1211.
///
/// O(n log n) time, O(n) space, where n is how many numbers there are.
fn repeated_keys(numbers: &[usize]) -> String {
    let mut texts: Vec<String> = numbers.iter().map(usize::to_string).collect();
    texts.sort_by_cached_key(|text| Reverse(text.repeat(4)[..4].to_owned()));
    // If even the first is 0, all are.
    if texts[0] == "0" {
        "0".into()
    } else {
        texts.concat()
    }
}

/// Put a before b if `ab` is larger than `ba`.
///
/// Swapping two neighbours changes only their own digits, so in the best order no
/// such swap helps. The test is a true order, fit for sorting: `ab > ba` just when
/// `aaa…` is larger than `bbb…`, with each repeated for ever.
///
/// O(n log n) time, O(n) space, where n is how many numbers there are.
fn compare_joined(numbers: &[usize]) -> String {
    let mut texts: Vec<String> = numbers.iter().map(usize::to_string).collect();
    texts.sort_unstable_by(|a, b| {
        let (ab, ba) = (a.bytes().chain(b.bytes()), b.bytes().chain(a.bytes()));
        ba.cmp(ab)
    });
    // If even the first is 0, all are.
    if texts[0] == "0" {
        "0".into()
    } else {
        texts.concat()
    }
}
