//! # Shortest run
//!
//! `sequence` never falls. Find the shortest run of neighbours in it whose sum is `k`,
//! the earliest among equals. Return the indices of its first and its last number.

pub mod cases;

/// Try all runs, the shortest first and then from the left.
///
/// O(n³) time, O(1) space.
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
/// O(n) time, O(1) space.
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
