//! # Last seen
//!
//! Remember where each letter last stood, in an array indexed by the letter's
//! byte. With a slot for every byte, the index needs no bounds check.
//!
//! An unseen letter is marked with a position far in the future. Its distance
//! comes out negative and `max` lifts that to -1, so the loop has no branch.
//! The iterator knows its length, so `collect` allocates exactly once.
//!
//! O(n) time, O(1) space beside the answer.

use crate::Letters;

const UNSEEN: i32 = i32::MAX;

pub fn solve(letters: &Letters) -> Vec<i32> {
    let mut last_seen = [UNSEEN; 256];
    let text = letters.text();
    let length = i32::try_from(text.len()).expect("at most 10,000");
    (0..length)
        .zip(text.bytes())
        .map(|(position, letter)| {
            let previous = last_seen[usize::from(letter)];
            last_seen[usize::from(letter)] = position;
            (position - previous).max(-1)
        })
        .collect()
}
