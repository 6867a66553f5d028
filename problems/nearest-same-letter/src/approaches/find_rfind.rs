//! # Find, then rfind
//!
//! Search from the front to learn whether this is the letter's first
//! occurrence. If it is not, search backwards from here. `rfind` searches from
//! the end, but its result still counts from the front, so subtract it.
//!
//! On random text both searches end within a few dozen letters, and this looks
//! linear. On `aaa…bbb`, the search from the front crosses every `a` for every
//! `b`.
//!
//! O(n²) time, O(1) space beside the answer.

use crate::Letters;

pub fn solve(letters: &Letters) -> Vec<i32> {
    let text = letters.text();
    text.char_indices()
        .map(|(position, letter)| {
            if text.find(letter) == Some(position) {
                return -1;
            }
            let previous = text[..position].rfind(letter).expect("it occurs earlier");
            i32::try_from(position - previous).expect("below 10,000")
        })
        .collect()
}
