//! # Fibonacci
//!
//! F(0) is 0, F(1) is 1, and each later Fibonacci number is the sum of the two before
//! it. Return the remainder of F(`n`) divided by 1234567.

pub mod cases;

const MODULUS: usize = 1_234_567;

/// Follow the definition, which works out the same numbers over and over.
///
/// O(1.62ⁿ) time, O(n) space.
fn by_definition(n: usize) -> usize {
    if n < 2 {
        n
    } else {
        (by_definition(n - 1) + by_definition(n - 2)) % MODULUS
    }
}

/// Go upwards from F(0), remembering only the last two numbers.
///
/// Each is then worked out once, and no recursion can grow too deep. The remainder of
/// a sum depends only on the remainders of its parts, so it is taken at every step,
/// before anything can overflow.
///
/// O(n) time, O(1) space.
fn last_two(n: usize) -> usize {
    let (mut current, mut next) = (0, 1);
    for _ in 0..n {
        (current, next) = (next, (current + next) % MODULUS);
    }
    current
}
