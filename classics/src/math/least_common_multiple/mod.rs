//! # Least common multiple
//!
//! Return the smallest positive number that every number of `arr` divides.
//!
//! ## Hints
//!
//! 1. There are only 15 numbers up to 100, but the answer can be in the billions. For 6 and
//!    8 it is 24, and not their product 48. Where does the spare factor come from?
//!
//! 2. The least common multiple of a and b is a / gcd(a, b) · b, and Euclid's algorithm
//!    finds the greatest common divisor. Combine the result with one more number at a time.
//!
//! ## Which to use
//!
//! Write `euclid`, which is the shortest and works for large numbers too. `prime-factors`
//! is the way taught at school, and is quick while the numbers are small. `try-multiples`
//! takes longer the larger the answer is.

pub mod cases;

/// Try the multiples of the largest number, until one is a multiple of all the others too.
///
/// O(n a) time, O(1) space, where n is the length of `arr` and a the answer.
fn try_multiples(arr: &[usize]) -> usize {
    let largest = *arr.iter().max().expect("a number");
    let mut multiple = largest;
    while arr.iter().any(|&number| !multiple.is_multiple_of(number)) {
        multiple += largest;
    }
    multiple
}

/// Divide each prime out of all the numbers together, as is done on paper.
///
/// A prime goes into the answer as often as any one number needs it: 2 goes in three
/// times for 6 and 8. By the turn of 4 or 6, their primes are gone, so they divide nothing.
///
/// O(n m) time, O(n) space, where n is the length of `arr` and m its largest number.
fn prime_factors(arr: &[usize]) -> usize {
    let largest = *arr.iter().max().expect("a number");
    let mut rests = arr.to_vec();
    let mut multiple = 1;
    for factor in 2..=largest {
        while rests.iter().any(|rest| rest.is_multiple_of(factor)) {
            multiple *= factor;
            for rest in rests.iter_mut().filter(|rest| rest.is_multiple_of(factor)) {
                *rest /= factor;
            }
        }
    }
    multiple
}

/// Take in one number at a time, with Euclid's greatest common divisor.
///
/// The product a · b has the shared factors of a and b twice, so their least common
/// multiple is a · b / gcd(a, b). Dividing first keeps every step within the answer,
/// while a · b can overflow though the answer fits.
///
/// O(n log m) time, O(1) space, where n is the length of `arr` and m its largest number.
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
