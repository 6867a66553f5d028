//! # Hash map
//!
//! The nearest same letter is the one seen most recently, so remember where
//! each letter last stood and never search. `insert` does both halves of the
//! job: it stores the new position and hands back the old one.
//!
//! O(n) time, O(1) space beside the answer: the map has at most 26 entries.

use std::collections::HashMap;

use crate::Letters;

pub fn solve(letters: &Letters) -> Vec<i32> {
    let mut last_seen = HashMap::new();
    (0..)
        .zip(letters.text().bytes())
        .map(
            |(position, letter)| match last_seen.insert(letter, position) {
                Some(previous) => position - previous,
                None => -1,
            },
        )
        .collect()
}
