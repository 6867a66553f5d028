//! # Consecutive sums
//!
//! Return in how many ways `n` is a sum of consecutive positive integers. `n` alone
//! counts as one.

pub mod cases;

/// For each number of terms, see whether they can be raised evenly to make `n`.
///
/// k terms are 1 + 2 + … + k with the same amount added to each. So they make `n` if
/// what is missing from that is a multiple of k.
///
/// O(√n) time, O(1) space.
fn by_number_of_terms(n: usize) -> usize {
    let lowest_sum = |terms: usize| terms * (terms + 1) / 2;
    (1..=n)
        .take_while(|&terms| lowest_sum(terms) <= n)
        .filter(|&terms| (n - lowest_sum(terms)).is_multiple_of(terms))
        .count()
}

/// Add numbers at the top of a run, and drop them at the bottom while it is too much.
///
/// If a run is already too much, so is every longer one with that start. So a start
/// that has been dropped is never needed again, and both ends only move up.
///
/// O(n) time, O(1) space.
fn sliding_run(n: usize) -> usize {
    let (mut first, mut sum, mut ways) = (1, 0, 0);
    for last in 1..=n {
        sum += last;
        while sum > n {
            sum -= first;
            first += 1;
        }
        if sum == n {
            ways += 1;
        }
    }
    ways
}
