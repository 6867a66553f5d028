//! # Balanced brackets
//!
//! `s` is made of `(` and `)`. Return whether every bracket that opens is closed
//! later, and every bracket that closes was opened before.

pub mod cases;

/// Erase `()` until there is none, and see whether anything is left.
///
/// O(n²) time, O(n) space.
fn erase_pairs(s: &str) -> bool {
    let mut left = s.to_owned();
    while left.contains("()") {
        left = left.replace("()", "");
    }
    left.is_empty()
}

/// Count the brackets that are open.
///
/// A `)` closes the latest `(` that is still open, which suggests a stack. But all
/// that the stack would hold is `(`, so its height says everything. That must never
/// go below zero, and must end there.
///
/// O(n) time, O(1) space.
fn count_open(s: &str) -> bool {
    let mut open = 0;
    for bracket in s.chars() {
        open += if bracket == '(' { 1 } else { -1 };
        if open < 0 {
            return false;
        }
    }
    open == 0
}
