//! # Target number
//!
//! Put `+` or `-` before each of `numbers`, and add them up. Return how many choices
//! of signs give `target`.
//!
//! ## Hints
//!
//! 1. There are at most 20 numbers. How many choices of signs does that make, and is that
//!    too many for a computer?
//!
//! 2. About a million choices are few enough to try. Write a recursive function that takes
//!    how many numbers are used and their sum, and calls itself once with `+` and once with
//!    `-`. That is a depth-first search.
//!
//! ## Which to use
//!
//! Write `depth-first`, which is the shortest and is quick enough for 20 numbers. With many
//! more numbers, all of them small, only `ways-per-sum` would finish.

pub mod cases;

use std::collections::HashMap;

/// Keep how many ways lead to each sum, one number after another.
///
/// A million choices of signs have at most 2,001 different sums.
///
/// O(n · s) time, O(s) space, where n is how many numbers there are, and s is their sum.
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
/// O(2ⁿ) time, O(n) space, where n is how many numbers there are.
fn depth_first(numbers: &[i64], target: i64) -> usize {
    match numbers.split_first() {
        Some((first, rest)) => {
            depth_first(rest, target - first) + depth_first(rest, target + first)
        }
        None => usize::from(target == 0),
    }
}
