//! # Sort first
//!
//! In ascending order, the largest number comes last.
//!
//! O(n log n) time, O(n) space.

use crate::Numbers;

pub fn solve(numbers: &Numbers) -> i64 {
    let mut sorted = numbers.all().to_vec();
    sorted.sort_unstable();
    sorted[sorted.len() - 1]
}
