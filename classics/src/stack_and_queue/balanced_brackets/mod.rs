//! # Balanced brackets
//!
//! `s` is made of `(` and `)`. Return whether every bracket that opens is closed
//! later, and every bracket that closes was opened before.
//!
//! ## Hints
//!
//! 1. `s` can have 100,000 brackets, so aim to read it once. `())(()` has three of each
//!    kind, and is still wrong. Reading from the left, at which bracket do you know, and
//!    why?
//!
//! 2. Each `)` needs a `(` before it that is still open. Keep those on a stack, or just
//!    count them, and see what is left at the end.
//!
//! ## Which to use
//!
//! Write `count-open`. `stack` is also quick enough, and is the one that still works with
//! several kinds of bracket. `erase-pairs` is too slow for deeply nested ones.

pub mod cases;

/// Erase `()` until there is none, and see whether anything is left.
///
/// O(n²) time, O(n) space, where n is the length of `s`.
fn erase_pairs(s: &str) -> bool {
    let mut left = s.to_owned();
    while left.contains("()") {
        left = left.replace("()", "");
    }
    left.is_empty()
}

/// Push each `(` on a stack, and let each `)` pop one.
///
/// The stack holds the brackets that are still open. A `)` that finds it empty has no
/// partner, and neither has a `(` that is left on it at the end.
///
/// O(n) time, O(n) space, where n is the length of `s`.
fn stack(s: &str) -> bool {
    let mut open = Vec::new();
    for bracket in s.chars() {
        if bracket == '(' {
            open.push(bracket);
        } else if open.pop().is_none() {
            return false;
        }
    }
    open.is_empty()
}

/// Count the brackets that are open.
///
/// A `)` closes the latest `(` that is still open, which suggests a stack. But all
/// that the stack would hold is `(`, so its height says everything. That must never
/// go below zero, and must end there.
///
/// O(n) time, O(1) space, where n is the length of `s`.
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
