//! # Tuple from sets
//!
//! A tuple of different numbers is written as the sets of its first one, first two,
//! and so on: (2, 1) as `{{2},{2,1}}`. In `s`, the sets and the numbers within each
//! may stand in any order. Return the tuple.
//!
//! ## Hints
//!
//! 1. The tuple has at most 500 numbers, but neither the order of the sets nor the order
//!    within them can be trusted. In `{{1,2,3},{2,1},{2}}`, what sets the tuple's first
//!    number apart from its last?
//!
//! 2. The first number is in every set, the second in all but one, and so on. Ignore the
//!    braces, count each number, and sort by count.
//!
//! ## Which to use
//!
//! Write `most-frequent-first`, which needs the least parsing. `smallest-set-first` follows
//! the definition and is the more usual first idea. It passes too, and a hash set of the
//! numbers taken brings it down to O(n²).

pub mod cases;

use std::collections::HashMap;

/// Sort the sets by size, and take from each the number that the one before lacks.
///
/// O(n³) time, O(n²) space, where n is the length of the tuple.
fn smallest_set_first(s: &str) -> Vec<usize> {
    let mut sets: Vec<Vec<usize>> = s[2..s.len() - 2]
        .split("},{")
        .map(|set| set.split(',').flat_map(str::parse).collect())
        .collect();
    sets.sort_by_key(Vec::len);
    let mut tuple = Vec::new();
    for set in sets {
        let new = set.into_iter().find(|number| !tuple.contains(number));
        tuple.extend(new);
    }
    tuple
}

/// Sort the numbers by how often they are written.
///
/// The first is in every set, the second in all but one, and the last in one alone.
/// So the braces carry nothing that is needed, and any run of digits is a number.
/// Reading them takes longest: the sets hold 1 + 2 + … + n numbers in all.
///
/// O(n²) time, O(n) space, where n is the length of the tuple.
fn most_frequent_first(s: &str) -> Vec<usize> {
    let mut counts: HashMap<usize, usize> = HashMap::new();
    for number in s.split(['{', '}', ',']).flat_map(str::parse) {
        *counts.entry(number).or_default() += 1;
    }
    let mut tuple: Vec<usize> = counts.keys().copied().collect();
    tuple.sort_by(|a, b| counts[b].cmp(&counts[a]));
    tuple
}
