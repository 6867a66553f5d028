//! # Counting primes
//!
//! Return how many of the numbers from 1 to `n` are prime. 1 is not.
//!
//! ## Hints
//!
//! 1. `n` can be a million, so dividing each number by all smaller ones is far too slow.
//!    Once you know that 2 and 3 are prime, which other numbers are settled without any
//!    division?
//!
//! 2. No larger multiple of a prime is prime. Go up from 2, and cross out the multiples of
//!    each number that is still there. That is the sieve of Eratosthenes.
//!
//! ## Which to use
//!
//! Write `sieve` whenever you need all primes up to some limit. `trial-division` is better
//! for a few numbers, or for numbers too large to index an array.

pub mod cases;

/// Test each number by dividing it by all up to its square root.
///
/// Divisors come in pairs, and the smaller of a pair is at most the root.
///
/// O(n √n) time, O(1) space, where n is the last number to test.
fn trial_division(n: usize) -> usize {
    let is_prime =
        |number: &usize| (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor));
    (2..=n).filter(is_prime).count()
}

/// Cross out the multiples of each prime, as Eratosthenes did.
///
/// Going from a divisor to its multiples wastes no step on a number that it does not
/// divide. A number that nothing smaller has crossed out is prime. Its multiples below
/// its square have a smaller factor, and are gone already.
///
/// O(n log log n) time, O(n) space, where n is the last number to test.
fn sieve(n: usize) -> usize {
    let mut is_prime = vec![true; n + 1];
    for number in 2..=n.isqrt() {
        if is_prime[number] {
            for multiple in (number * number..=n).step_by(number) {
                is_prime[multiple] = false;
            }
        }
    }
    (2..=n).filter(|&number| is_prime[number]).count()
}
