//! # Decimal sum
//!
//! An overlay without bit operations. Write both rows in binary and read those
//! digits as decimal numbers: 9 and 30 become 1001 and 11110. In their sum,
//! 12111, no digit passes 2, so nothing carries and each digit counts the walls
//! in its cell.
//!
//! Sixteen decimal digits need 64 bits: 32 bits overflow from n = 11.
//!
//! O(n²) time, O(n) space beside the answer.

use crate::Maps;

pub fn solve(maps: &Maps) -> Vec<String> {
    let n = maps.n();
    maps.rows()
        .map(|(first, second)| {
            let sum = binary_as_decimal(first) + binary_as_decimal(second);
            format!("{sum:0n$}")
                .chars()
                .map(|walls| if walls == '0' { ' ' } else { '#' })
                .collect()
        })
        .collect()
}

fn binary_as_decimal(row: u16) -> u64 {
    format!("{row:b}").parse().expect("at most 16 digits")
}
