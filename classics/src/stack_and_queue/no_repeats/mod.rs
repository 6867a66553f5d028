//! # No repeats
//!
//! Wherever `arr` has the same digit several times in a row, keep only one of them.
//! Return what is left, in its order.

pub mod cases;

/// Delete each digit that equals the one before it.
///
/// Every deletion moves the whole rest of the array up by one.
///
/// O(n²) time, O(n) space.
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

/// Build the answer as a stack, and push a digit unless it is already on top.
///
/// Copying what stays is cheaper than deleting what goes, since nothing moves.
///
/// O(n) time, O(n) space.
fn compare_with_top(arr: &[usize]) -> Vec<usize> {
    let mut kept = Vec::new();
    for &digit in arr {
        if kept.last() != Some(&digit) {
            kept.push(digit);
        }
    }
    kept
}
