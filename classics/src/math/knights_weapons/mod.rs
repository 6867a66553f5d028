//! # Knights weapons
//!
//! Each of the knights 1 to `number` gets a weapon as strong as his number has divisors.
//! If that is more than `limit`, he gets one of strength `power` instead. Return the sum
//! of the strengths.
//!
//! ## Hints
//!
//! 1. With 100,000 knights, dividing each number by all up to itself takes five billion
//!    steps, and nearly all find nothing. Which knights have 7 among their divisors?
//!
//! 2. The numbers that d divides are d, 2d, 3d and so on. Keep a count for each knight, and
//!    let each d add one to the counts of its multiples, like a sieve.
//!
//! ## Which to use
//!
//! Write `mark-multiples` when you need the divisors of all numbers up to a limit.
//! `divisor-pairs` is quick enough here too, and is better for a single number.
//! `every-divisor` is too slow.

pub mod cases;

/// Try every possible divisor of every knight's number.
///
/// O(n²) time, O(1) space, where n is the number of knights.
fn every_divisor(number: usize, limit: usize, power: usize) -> usize {
    let strength = |knight: usize| {
        let divisors = (1..=knight)
            .filter(|&divisor| knight.is_multiple_of(divisor))
            .count();
        if divisors > limit { power } else { divisors }
    };
    (1..=number).map(strength).sum()
}

/// Count each number's divisors in pairs, going only up to its square root.
///
/// If d divides the number, so does number / d, and the smaller of the two is at most
/// the root. The root of a square pairs with itself, and counts once.
///
/// O(n √n) time, O(1) space, where n is the number of knights.
fn divisor_pairs(number: usize, limit: usize, power: usize) -> usize {
    let strength = |knight: usize| {
        let mut divisors = 0;
        for divisor in 1..=knight.isqrt() {
            if knight.is_multiple_of(divisor) {
                divisors += if divisor * divisor == knight { 1 } else { 2 };
            }
        }
        if divisors > limit { power } else { divisors }
    };
    (1..=number).map(strength).sum()
}

/// Let each number add one to the count of each of its multiples.
///
/// Then no step is spent on a number that does not divide. Up to n, d has n / d
/// multiples, and n/1 + n/2 + n/3 + … is only about n ln n.
///
/// O(n log n) time, O(n) space, where n is the number of knights.
fn mark_multiples(number: usize, limit: usize, power: usize) -> usize {
    let mut divisors = vec![0; number + 1];
    for divisor in 1..=number {
        for multiple in (divisor..=number).step_by(divisor) {
            divisors[multiple] += 1;
        }
    }
    let strength = |count| if count <= limit { count } else { power };
    divisors.into_iter().map(strength).sum()
}
