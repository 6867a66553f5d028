//! # Scan back
//!
//! From each letter, walk backwards until the same letter turns up.
//!
//! A loop in a loop looks quadratic, but each walk stops at the previous
//! occurrence. So the walks for one letter never overlap and add up to at most
//! n steps, and there are only 26 letters.
//!
//! O(26·n) time, O(1) space beside the answer.

use crate::Letters;

pub fn solve(letters: &Letters) -> Vec<i32> {
    let text = letters.text().as_bytes();
    text.iter()
        .enumerate()
        .map(|(position, letter)| {
            let backwards = text[..position].iter().rev();
            (1..)
                .zip(backwards)
                .find(|&(_, earlier)| earlier == letter)
                .map_or(-1, |(distance, _)| distance)
        })
        .collect()
}
