//! # Made of one digit
//!
//! Write `number` with no digit but `N`, using brackets and the four operations.
//! Digits may stand together, as in 55, and a division drops its remainder. Return
//! the fewest digits that it takes, or -1 if that is more than 8.
//!
//! ## Hints
//!
//! 1. `N` is used at most 8 times, but brackets make millions of expressions. Which values
//!    can two 5s make? How could those help you to find what four 5s can make?
//!
//! 2. An expression's last operation joins one with i digits to one with k - i. For each
//!    count k from 1 to 8, build the set of its values from the smaller sets (dynamic
//!    programming), and add the k digits side by side.
//!
//! ## Which to use
//!
//! Write `sets-by-count`. `every-expression` is the same search without the sets, and shows
//! how much they save.

pub mod cases;

use std::collections::HashSet;

/// Work out every expression of one digit, then of two, and so on.
///
/// Eight digits make some twelve million expressions.
///
/// O(16ᵏ) time, O(16ᵏ) space, where k is the most digits tried, at most 8.
fn every_expression(digit: i64, number: i64) -> Option<usize> {
    (1..=8).find(|&count| values_of_all(digit, count).contains(&number))
}

fn values_of_all(digit: i64, count: usize) -> Vec<i64> {
    let mut values = vec![joined(digit, count)];
    for on_left in 1..count {
        let rights = values_of_all(digit, count - on_left);
        for left in values_of_all(digit, on_left) {
            for &right in &rights {
                values.extend([left + right, left - right, left * right]);
                values.extend(left.checked_div(right));
            }
        }
    }
    values
}

/// `count` digits side by side, such as 555.
fn joined(digit: i64, count: usize) -> i64 {
    (0..count).fold(0, |number, _| number * 10 + digit)
}

/// Keep the set of values that each count of digits can make.
///
/// An expression's last operation joins two smaller ones, whose counts add up to its own.
/// Only their values matter, and millions of expressions have only thousands of values.
/// Zero never helps, and a negative value can always be avoided by turning a subtraction
/// round, so only positive ones are kept.
///
/// The cost is counted, not proved: each further digit makes three to four times as many
/// values, and eight digits make at most about 5,500.
///
/// O(4ᵏ) time, O(4ᵏ) space, where k is the most digits tried, at most 8.
fn sets_by_count(digit: i64, number: i64) -> Option<usize> {
    let mut made_with: Vec<HashSet<i64>> = vec![HashSet::new()];
    for count in 1..=8 {
        let mut values = HashSet::from([joined(digit, count)]);
        for on_left in 1..count {
            for left in &made_with[on_left] {
                for right in &made_with[count - on_left] {
                    values.extend([left + right, left - right, left * right, left / right]);
                }
            }
        }
        if values.contains(&number) {
            return Some(count);
        }
        values.retain(|&value| value > 0);
        made_with.push(values);
    }
    None
}
