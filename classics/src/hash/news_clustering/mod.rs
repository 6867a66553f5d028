//! # News clustering
//!
//! Take every two neighbouring characters of a string that are both English letters,
//! ignoring case and keeping repeats. Divide the size of the intersection of the
//! pairs of `str1` and `str2` by the size of their union, or take 1 if both have none.
//! Return 65536 times that, rounded down.
//!
//! ## Hints
//!
//! 1. The strings have at most 1,000 characters, so the difficulty is the definition, not
//!    the time. If `aa` comes three times in one string and five in the other, how often is
//!    it in the intersection, and in the union?
//!
//! 2. Count each pair in a hash map for each string. The smaller counts add up to the
//!    intersection, and the larger to the union.
//!
//! ## Which to use
//!
//! Write `count-pairs`. With only 1,000 characters `match-one-by-one` is fast enough too,
//! and needs nothing but lists.

pub mod cases;

use std::collections::HashMap;

/// Match each pair of one string with an unused one of the other.
///
/// O(n²) time, O(n) space, where n is the length of the longer string.
fn match_one_by_one(str1: &str, str2: &str) -> usize {
    let pairs_of = |text: &str| -> Vec<(char, char)> {
        let text = text.to_ascii_uppercase();
        let neighbours = text.chars().zip(text.chars().skip(1));
        neighbours
            .filter(|(a, b)| a.is_ascii_uppercase() && b.is_ascii_uppercase())
            .collect()
    };
    let (first, mut unmatched) = (pairs_of(str1), pairs_of(str2));
    let mut shared = 0;
    for pair in &first {
        if let Some(place) = unmatched.iter().position(|other| other == pair) {
            unmatched.remove(place);
            shared += 1;
        }
    }
    match first.len() + unmatched.len() {
        0 => 65536,
        union => 65536 * shared / union,
    }
}

/// Count each pair in both strings, and add up the smaller and the larger counts.
///
/// A pair that comes 3 and 5 times is in the intersection 3 times and in the union
/// 5 times. Multiplying before dividing keeps it all in integers, which round down
/// as is asked.
///
/// O(n) time, O(n) space, where n is the length of the longer string.
fn count_pairs(str1: &str, str2: &str) -> usize {
    let mut counts: HashMap<Vec<u8>, [usize; 2]> = HashMap::new();
    for (side, text) in [str1, str2].into_iter().enumerate() {
        for pair in text.as_bytes().windows(2) {
            if pair.iter().all(u8::is_ascii_alphabetic) {
                counts.entry(pair.to_ascii_lowercase()).or_default()[side] += 1;
            }
        }
    }
    if counts.is_empty() {
        return 65536;
    }
    let intersection: usize = counts.values().map(|&[a, b]| a.min(b)).sum();
    let union: usize = counts.values().map(|&[a, b]| a.max(b)).sum();
    65536 * intersection / union
}
