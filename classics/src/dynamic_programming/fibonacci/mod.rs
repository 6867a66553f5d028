//! # Fibonacci
//!
//! F(0) is 0, F(1) is 1, and each later Fibonacci number is the sum of the two before
//! it. Return the remainder of F(`n`) divided by 1234567.
//!
//! ## Hints
//!
//! 1. `n` can be 100,000, and F(100000) has over 20,000 digits. If you work out F(5) just
//!    as it is defined, how often do you work out F(2)? And do you need all the digits to
//!    know a remainder?
//!
//! 2. Work upwards from F(0), so that each number is worked out once from the two before
//!    it: that is dynamic programming. Take the remainder after every addition, which does
//!    not change the answer.
//!
//! ## Which to use
//!
//! Write `last-two`. `whole-table` is as good at this size, and better when many different
//! numbers are asked for. `by-definition` is already slow at 40, and shows what the other
//! two save.

pub mod cases;

const MODULUS: usize = 1_234_567;

/// Follow the definition, which works out the same numbers over and over.
///
/// The calls grow as the Fibonacci numbers do, by a factor of about 1.62 each step.
///
/// O(1.62ⁿ) time, O(n) space, where n is the index of the number asked for.
fn by_definition(n: usize) -> usize {
    if n < 2 {
        n
    } else {
        (by_definition(n - 1) + by_definition(n - 2)) % MODULUS
    }
}

/// Fill a table from F(0) upwards, so that each number is worked out once.
///
/// When an entry's turn comes, the two before it are there to be read.
///
/// O(n) time, O(n) space, where n is the index of the number asked for.
fn whole_table(n: usize) -> usize {
    let mut numbers = vec![0; n + 1];
    numbers[1] = 1;
    for index in 2..=n {
        numbers[index] = (numbers[index - 1] + numbers[index - 2]) % MODULUS;
    }
    numbers[n]
}

/// Go upwards from F(0), remembering only the last two numbers.
///
/// Each is then worked out once, and no recursion can grow too deep. The remainder of
/// a sum depends only on the remainders of its parts, so it is taken at every step,
/// before anything can overflow.
///
/// O(n) time, O(1) space, where n is the index of the number asked for.
fn last_two(n: usize) -> usize {
    let (mut current, mut next) = (0, 1);
    for _ in 0..n {
        (current, next) = (next, (current + next) % MODULUS);
    }
    current
}
