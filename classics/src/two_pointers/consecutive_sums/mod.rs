//! # Consecutive sums
//!
//! Return in how many ways `n` is a sum of consecutive positive integers. `n` alone
//! counts as one.
//!
//! ## Hints
//!
//! 1. `n` is at most 10,000, so a few steps for each starting number are fine, but adding
//!    up every run is not. If `n` is 9 and 1 + 2 + 3 + 4 has just gone over, must the run
//!    from 2 be added up from nothing?
//!
//! 2. Keep one run and its sum, with two pointers. Add the next number at its top, and drop
//!    numbers at its bottom while the sum is over `n`. Neither end ever has to go back.
//!
//! ## Which to use
//!
//! Write `sliding-run`, which works for any list of positive numbers. `every-start` is
//! quick enough too. `odd-divisors` is the shortest if you know the fact behind it, and
//! `by-number-of-terms` is the one for a far larger `n`.

pub mod cases;

/// For each number of terms, see whether they can be raised evenly to make `n`.
///
/// k terms are 1 + 2 + … + k with the same amount added to each. So they make `n` if
/// what is missing from that is a multiple of k.
///
/// O(√n) time, O(1) space, where n is the number to be made.
fn by_number_of_terms(n: usize) -> usize {
    let lowest_sum = |terms: usize| terms * (terms + 1) / 2;
    (1..=n)
        .take_while(|&terms| lowest_sum(terms) <= n)
        .filter(|&terms| (n - lowest_sum(terms)).is_multiple_of(terms))
        .count()
}

/// Count the odd divisors of `n`.
///
/// For an odd divisor d, the d integers centred on n / d add up to `n`. If they reach 0
/// or below, the lowest cancel out: -3 + … + 5 is 4 + 5. Each way arises so exactly once.
///
/// O(n) time, O(1) space, where n is the number to be made.
fn odd_divisors(n: usize) -> usize {
    (1..=n)
        .step_by(2)
        .filter(|&odd| n.is_multiple_of(odd))
        .count()
}

/// From each start, add numbers until the sum reaches `n`.
///
/// A start s takes at most about n / s additions, and n / 1 + n / 2 + … grows as n log n.
///
/// O(n log n) time, O(1) space, where n is the number to be made.
fn every_start(n: usize) -> usize {
    let makes_n = |&first: &usize| {
        let (mut sum, mut next) = (0, first);
        while sum < n {
            sum += next;
            next += 1;
        }
        sum == n
    };
    (1..=n).filter(makes_n).count()
}

/// Add numbers at the top of a run, and drop them at the bottom while it is too much.
///
/// If a run is already too much, so is every longer one with that start. So a start
/// that has been dropped is never needed again, and both ends only move up.
///
/// O(n) time, O(1) space, where n is the number to be made.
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
