//! # Running maximum
//!
//! A number that has been beaten once can never be the answer, so only the
//! largest so far is worth remembering.
//!
//! O(n) time, O(1) space.

use crate::Numbers;

pub fn solve(numbers: &Numbers) -> i64 {
    let mut largest = numbers.all()[0];
    for &number in numbers.all() {
        largest = largest.max(number);
    }
    largest
}
