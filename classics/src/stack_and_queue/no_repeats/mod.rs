//! # No repeats
//!
//! Wherever `arr` has the same digit several times in a row, keep only one of them.
//! Return what is left, in its order.
//!
//! ## Hints
//!
//! 1. `arr` can have a million digits, so it must be done in about one pass. To decide
//!    whether a digit stays, how many of the digits before it do you need to know?
//!
//! 2. Only the last one that you kept matters. Do not delete from `arr`: pile what stays
//!    onto a new list, as a stack, and compare each digit with its top.
//!
//! ## Which to use
//!
//! Write `compare-with-top`, whose form carries over to problems where a removal makes new
//! neighbours. `compare-with-previous` is as quick, and is one line where there is a
//! `filter`. `delete-in-place` is too slow for a million digits.

pub mod cases;

/// Delete each digit that equals the one before it.
///
/// Every deletion moves the whole rest of the array up by one.
///
/// O(n²) time, O(n) space, where n is the length of `arr`.
fn delete_in_place(arr: &[usize]) -> Vec<usize> {
    let mut digits = arr.to_vec();
    // From the back, so that a deletion moves no digit that is still to be checked.
    for place in (1..digits.len()).rev() {
        if digits[place] == digits[place - 1] {
            digits.remove(place);
        }
    }
    digits
}

/// Keep the first digit, and each that differs from the one before it.
///
/// Those are exactly the digits with which a run of equal ones begins.
///
/// O(n) time, O(n) space, where n is the length of `arr`.
fn compare_with_previous(arr: &[usize]) -> Vec<usize> {
    (0..arr.len())
        .filter(|&place| place == 0 || arr[place] != arr[place - 1])
        .map(|place| arr[place])
        .collect()
}

/// Build the answer as a stack, and push a digit unless it is already on top.
///
/// Copying what stays is cheaper than deleting what goes, since nothing moves.
///
/// O(n) time, O(n) space, where n is the length of `arr`.
fn compare_with_top(arr: &[usize]) -> Vec<usize> {
    let mut kept = Vec::new();
    for &digit in arr {
        if kept.last() != Some(&digit) {
            kept.push(digit);
        }
    }
    kept
}
