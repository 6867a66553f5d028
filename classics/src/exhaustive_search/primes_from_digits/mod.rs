//! # Primes from digits
//!
//! Each digit of `numbers` is on a slip of paper. Return how many different primes
//! can be made by laying some of the slips in a row.
//!
//! ## Hints
//!
//! 1. There are at most seven slips. How many rows can be laid with them, and can two
//!    different rows be the same number?
//!
//! 2. There are under 14,000 rows, so make every permutation of every length, and put their
//!    values in a set. Test each by dividing it by the numbers up to its square root.
//!
//! ## Which to use
//!
//! Write `every-arrangement`. `sieve-then-spell` goes through ten million numbers for seven
//! slips, so a sieve pays only when far more numbers must be tested.

pub mod cases;

use std::collections::HashSet;

/// Sieve out all the primes that are short enough, and see which the slips can spell.
///
/// They can spell a prime if it needs no digit more often than the slips have it.
///
/// O(10ⁿ · n) time, O(10ⁿ) space, where n is the number of slips.
fn sieve_then_spell(numbers: &str) -> usize {
    let end: usize = numbers.chars().map(|_| 10).product();
    let mut is_crossed_out = vec![false; end];
    let mut count = 0;
    for prime in 2..end {
        if is_crossed_out[prime] {
            continue;
        }
        for multiple in (prime..end).step_by(prime) {
            is_crossed_out[multiple] = true;
        }
        let digits = prime.to_string();
        let has_enough =
            |digit: char| digits.matches(digit).count() <= numbers.matches(digit).count();
        count += usize::from(digits.chars().all(has_enough));
    }
    count
}

/// Lay the slips in every order, and test each different number that they make.
///
/// Seven slips make under 14,000 rows. A set of their *values* counts `011` and
/// `11` once. A number with a divisor has one no larger than its square root.
///
/// O(n! · √10ⁿ) time, O(n!) space, where n is the number of slips.
fn every_arrangement(numbers: &str) -> usize {
    let slips: Vec<u32> = numbers
        .chars()
        .filter_map(|slip| slip.to_digit(10))
        .collect();
    let mut made = HashSet::new();
    lay_more(0, &slips, &mut made);
    let is_prime =
        |&number: &u32| number >= 2 && (2..=number.isqrt()).all(|divisor| number % divisor != 0);
    made.into_iter().filter(is_prime).count()
}

fn lay_more(so_far: u32, unused: &[u32], made: &mut HashSet<u32>) {
    made.insert(so_far);
    for next in 0..unused.len() {
        let mut rest = unused.to_vec();
        let slip = rest.remove(next);
        lay_more(so_far * 10 + slip, &rest, made);
    }
}
