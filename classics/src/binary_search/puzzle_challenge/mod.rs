//! # Puzzle challenge
//!
//! Puzzles are solved in order. Puzzle i has the difficulty `diffs[i]`, and a try at it takes
//! `times[i]`. A player of some level fails it `diffs[i] - level` times, if that is positive, and
//! then succeeds. Each failure also costs `times[i - 1]`, to redo the puzzle before without fail.
//! The first puzzle has difficulty 1. Return the lowest level, from 1 up, at which all the puzzles
//! take at most `limit`. There always is one.
//!
//! ## Hints
//!
//! 1. Trying 100,000 levels on 300,000 puzzles is too much. If one level is too slow, what
//!    does that say of the others?
//!
//! 2. Every lower level is too slow as well. Binary search the levels from 1 to the greatest
//!    difficulty, and work out the total time for each in one pass.
//!
//! ## Which to use
//!
//! Write `search-the-level`. `every-level` is only a check.

pub mod cases;

/// Play the game at level 1, then 2 and so on, until it ends in time.
///
/// O(n · d) time, O(1) space, where n is the number of puzzles and d the greatest difficulty.
fn every_level(diffs: &[usize], times: &[u64], limit: u64) -> usize {
    let mut level = 1;
    loop {
        let (mut clock, mut previous) = (0, 0);
        for (&difficulty, &time) in diffs.iter().zip(times) {
            if difficulty > level {
                clock += (difficulty - level) as u64 * (time + previous);
            }
            clock += time;
            previous = time;
        }
        if clock <= limit {
            return level;
        }
        level += 1;
    }
}

/// Binary search for the lowest level that ends in time.
///
/// A higher level never fails more often. At the greatest difficulty nothing is failed, so
/// that level is in time if any is.
///
/// O(n log d) time, O(1) space, where n is the number of puzzles and d the greatest difficulty.
fn search_the_level(diffs: &[usize], times: &[u64], limit: u64) -> usize {
    let (mut low, mut high) = (1, *diffs.iter().max().expect("a puzzle"));
    while low < high {
        let level = usize::midpoint(low, high);
        if total_time(diffs, times, level) <= limit {
            high = level;
        } else {
            low = level + 1;
        }
    }
    low
}

fn total_time(diffs: &[usize], times: &[u64], level: usize) -> u64 {
    // The first puzzle has difficulty 1, and so is never failed.
    let lost =
        (1..diffs.len()).map(|i| diffs[i].saturating_sub(level) as u64 * (times[i] + times[i - 1]));
    times.iter().sum::<u64>() + lost.sum::<u64>()
}
