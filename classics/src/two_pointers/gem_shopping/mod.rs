//! # Gem shopping
//!
//! `gems` names the gem on each shelf. Find the shortest run of shelves that has every
//! kind of gem, the earliest among equals. Return its first and its last shelf, counted
//! from 1.
//!
//! ## Hints
//!
//! 1. There can be 100,000 shelves, which rules out trying every run. Once you have a run
//!    with every kind of gem, how can you tell whether it can be made shorter?
//!
//! 2. The leftmost gem is spare if the run has another of its kind, and it stays spare as
//!    the run grows to the right. Use two pointers, with a hash map that counts each kind
//!    in the run.
//!
//! ## Which to use
//!
//! Write `sliding-run`. `every-run` can take only about a hundred shelves, and is there to
//! check the rule for ties.

pub mod cases;

use std::collections::{HashMap, HashSet};

/// Try all runs, the shortest first and then from the left.
///
/// O(n³) time, O(n) space, where n is the number of shelves.
fn every_run(gems: &[String]) -> [usize; 2] {
    let kinds = |run: &[String]| run.iter().collect::<HashSet<_>>().len();
    let all_kinds = kinds(gems);
    for length in all_kinds..=gems.len() {
        if let Some(skipped) = gems.windows(length).position(|run| kinds(run) == all_kinds) {
            return [skipped + 1, skipped + length];
        }
    }
    unreachable!("all shelves together have every kind")
}

/// Add shelves at the right of a run, and drop spare gems at its left.
///
/// A gem at the left is spare if its kind comes again in the run, and then it stays
/// spare as the run grows. So the left end never moves back. No kind is ever lost, and
/// the number of keys in the map says how many the run has.
///
/// O(n) time, O(n) space, where n is the number of shelves.
fn sliding_run(gems: &[String]) -> [usize; 2] {
    let all_kinds = gems.iter().collect::<HashSet<_>>().len();
    let mut in_run: HashMap<&String, usize> = HashMap::new();
    let mut best = [1, gems.len()];
    let mut first = 0;
    for (last, gem) in gems.iter().enumerate() {
        *in_run.entry(gem).or_default() += 1;
        while in_run[&gems[first]] > 1 {
            *in_run.entry(&gems[first]).or_default() -= 1;
            first += 1;
        }
        if in_run.len() == all_kinds && last - first < best[1] - best[0] {
            best = [first + 1, last + 1];
        }
    }
    best
}
