//! # Rough keyboard
//!
//! Each string of `keymap` is a key of a phone. Pressing it once types its first letter,
//! pressing it twice its second, and so on. A letter may be in several places, or in none.
//! For each word of `targets`, return the fewest presses that type it, or -1 if it cannot
//! be typed. Going on to the next letter costs nothing, even on the same key.
//!
//! ## Hints
//!
//! 1. The targets can have 10,000 letters in all, and so can the keys. Does the best way to
//!    type an `A` depend on the word that it is in?
//!
//! 2. It does not, so go over the keys once, and keep the fewest presses for each letter in
//!    a map. A word costs the sum for its letters, or -1 if one is not in the map.
//!
//! ## Which to use
//!
//! Write `table-of-letters`. `press-until-found` repeats the same search for every letter
//! of every word, which comes to 100 million steps at the limits.

pub mod cases;

use std::collections::HashMap;

/// For each letter to type, try one press of every key, then two, and so on.
///
/// O(k · t) time, O(1) space, where k is the number of keys times the length of the longest,
/// and t is the number of letters in the targets. The answer's space is not counted.
fn press_until_found(keymap: &[String], targets: &[String]) -> Vec<Option<usize>> {
    let longest = keymap.iter().map(String::len).max().unwrap_or(0);
    let presses_for = |letter: u8| {
        (1..=longest).find(|presses| {
            keymap
                .iter()
                .any(|key| key.as_bytes().get(presses - 1) == Some(&letter))
        })
    };
    targets
        .iter()
        .map(|target| target.bytes().map(presses_for).sum())
        .collect()
}

/// Note the fewest presses for each letter once, and add them up for each word.
///
/// How one letter is typed does not affect the next, so each takes its cheapest place.
///
/// O(k + t) time, O(1) space, where k is the number of letters on the keys, and t that in
/// the targets. The table has at most 26 entries, and the answer's space is not counted.
fn table_of_letters(keymap: &[String], targets: &[String]) -> Vec<Option<usize>> {
    let mut fewest = HashMap::new();
    for key in keymap {
        for (presses, letter) in (1..).zip(key.chars()) {
            let known = fewest.entry(letter).or_insert(presses);
            *known = presses.min(*known);
        }
    }
    // A sum of `Option`s is `None` as soon as one of them is.
    targets
        .iter()
        .map(|target| target.chars().map(|letter| fewest.get(&letter)).sum())
        .collect()
}
