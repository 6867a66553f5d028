//! # Shortest run
//!
//! `sequence` never falls. Find the shortest run of neighbours in it whose sum is `k`,
//! the earliest among equals. Return the indices of its first and its last number.
//!
//! ## Hints
//!
//! 1. There can be a million numbers, which rules out trying every start with every end.
//!    All the numbers are positive. Of two runs whose sum is `k`, can the one that starts
//!    later end earlier?
//!
//! 2. A run that is over `k` stays so as it grows, so its start can be dropped for good.
//!    Use two pointers: add numbers at the right, and drop them at the left while the sum
//!    is over `k`.
//!
//! ## Which to use
//!
//! Write `sliding-run`. `every-run` can take only some hundreds of numbers, and is there to
//! check the rule for ties.

pub mod cases;

/// Try all runs, the shortest first and then from the left.
///
/// O(n³) time, O(1) space, where n is the length of `sequence`.
fn every_run(sequence: &[usize], k: usize) -> [usize; 2] {
    for length in 1..=sequence.len() {
        let mut sums = sequence
            .windows(length)
            .map(|run| run.iter().sum::<usize>());
        if let Some(first) = sums.position(|sum| sum == k) {
            return [first, first + length - 1];
        }
    }
    unreachable!("some run has the sum k")
}

/// Add numbers at the right of a run, and drop them at the left while it is too much.
///
/// All numbers are positive, so a run that is too much stays so when it grows. A start
/// that has been dropped is never needed again. Only a strictly shorter run replaces
/// the best, so the earliest of equals stays.
///
/// O(n) time, O(1) space, where n is the length of `sequence`.
fn sliding_run(sequence: &[usize], k: usize) -> [usize; 2] {
    let mut best = [0, sequence.len()];
    let (mut first, mut sum) = (0, 0);
    for (last, number) in sequence.iter().enumerate() {
        sum += number;
        while sum > k {
            sum -= sequence[first];
            first += 1;
        }
        if sum == k && last - first < best[1] - best[0] {
            best = [first, last];
        }
    }
    best
}
