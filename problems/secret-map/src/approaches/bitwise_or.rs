//! # Bitwise OR
//!
//! "A wall in either map" is what OR computes, for a whole row at once. The
//! result in binary, padded with zeros to n digits, is already the picture;
//! only its two characters need replacing.
//!
//! O(n²) time, O(n) space beside the answer.

use crate::Maps;

pub fn solve(maps: &Maps) -> Vec<String> {
    let n = maps.n();
    maps.rows()
        .map(|(first, second)| {
            let bits = format!("{:0n$b}", first | second);
            bits.replace('1', "#").replace('0', " ")
        })
        .collect()
}
