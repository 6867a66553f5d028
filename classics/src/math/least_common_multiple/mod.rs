//! # Least common multiple
//!
//! Return the smallest positive number that every number of `arr` divides.

pub mod cases;

/// Try the multiples of the largest number, until all divide one.
///
/// O(n · answer) time, O(1) space.
fn try_multiples(arr: &[usize]) -> usize {
    let largest = *arr.iter().max().expect("a number");
    let mut multiple = largest;
    while arr.iter().any(|&number| !multiple.is_multiple_of(number)) {
        multiple += largest;
    }
    multiple
}

/// Take in one number at a time, with Euclid's greatest common divisor.
///
/// A product has the factors that two numbers share twice, so their least common
/// multiple is a · b / gcd(a, b). Dividing first keeps every step within the answer,
/// while a · b can overflow though the answer fits.
///
/// O(n log answer) time, O(1) space.
fn euclid(arr: &[usize]) -> usize {
    arr.iter()
        .fold(1, |multiple, &number| lcm(multiple, number))
}

fn lcm(a: usize, b: usize) -> usize {
    // Unlike `*`, this also stops at an overflow in a release build.
    (a / gcd(a, b)).strict_mul(b)
}

/// Whatever divides both numbers also divides the remainder of one by the other.
fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
