//! # Running maximum
//!
//! A number that has been beaten once can never be the answer, so only the
//! largest so far is worth remembering.
//!
//! O(n) time, O(1) space.

use crate::Arguments;

pub fn solve((numbers,): &Arguments) -> i64 {
    let mut largest = 0;
    for &number in numbers {
        largest = largest.max(number);
    }
    largest
}
