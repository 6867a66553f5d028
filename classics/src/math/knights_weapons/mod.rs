//! # Knights weapons
//!
//! Each of the knights 1 to `number` gets a weapon as strong as his number has divisors.
//! If that is more than `limit`, he gets one of strength `power` instead. Return the sum
//! of the strengths.

pub mod cases;

/// Try every possible divisor of every knight's number.
///
/// O(number²) time, O(1) space.
fn every_divisor(number: usize, limit: usize, power: usize) -> usize {
    let strength = |knight: usize| {
        let divisors = (1..=knight)
            .filter(|&divisor| knight.is_multiple_of(divisor))
            .count();
        if divisors > limit { power } else { divisors }
    };
    (1..=number).map(strength).sum()
}

/// Let each number add one to the count of each of its multiples.
///
/// Then no step is spent on a number that does not divide. Up to n, d has n / d
/// multiples, and n/1 + n/2 + n/3 + … is only about n ln n.
///
/// O(number · log number) time, O(number) space.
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
