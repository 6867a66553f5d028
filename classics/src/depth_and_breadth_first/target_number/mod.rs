//! # Target number
//!
//! Put `+` or `-` before each of `numbers`, and add them up. Return how many choices
//! of signs give `target`.

pub mod cases;

use std::collections::HashMap;

/// Keep how many ways lead to each sum, one number after another.
///
/// A million choices of signs have at most 2,001 different sums.
///
/// O(n²) time, O(n) space.
fn ways_per_sum(numbers: &[i64], target: i64) -> usize {
    let mut ways = HashMap::from([(0, 1)]);
    for number in numbers {
        let mut next = HashMap::new();
        for (sum, count) in ways {
            *next.entry(sum + number).or_default() += count;
            *next.entry(sum - number).or_default() += count;
        }
        ways = next;
    }
    ways.get(&target).copied().unwrap_or(0)
}

/// Give the first number each sign, and let the rest make up the difference.
///
/// Twenty numbers have about a million choices, which is few enough to try. A sum
/// counts only when every number has been used.
///
/// O(2ⁿ) time, O(n) space.
fn depth_first(numbers: &[i64], target: i64) -> usize {
    match numbers.split_first() {
        Some((first, rest)) => {
            depth_first(rest, target - first) + depth_first(rest, target + first)
        }
        None => usize::from(target == 0),
    }
}
