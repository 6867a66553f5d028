//! # Removing pairs
//!
//! Two equal letters that stand side by side in `s` may be removed, which joins what
//! was around them. Return 1 if all of `s` can be removed so, and otherwise 0.
//!
//! ## Hints
//!
//! 1. `s` can have a million letters, so you cannot build a new string after each removal.
//!    Read `abccba` from the left: once `cc` is gone, with which letter must the next `b`
//!    be compared?
//!
//! 2. A new letter meets the latest of the letters that are still there. Keep those on a
//!    stack: pop if the top is the same letter, and push if not.
//!
//! ## Which to use
//!
//! Write `stack`. `search-again` follows the statement word for word, but can take only
//! some thousands of letters.

pub mod cases;

/// Remove the first pair, and search again from the start.
///
/// Which pair goes first makes no difference: two pairs overlap only in a run such
/// as `aaa`, and there both leave the same.
///
/// O(n²) time, O(n) space, where n is the length of `s`.
fn search_again(s: &str) -> usize {
    let mut letters = s.as_bytes().to_vec();
    while let Some(start) = letters.windows(2).position(|two| two[0] == two[1]) {
        letters.drain(start..start + 2);
    }
    usize::from(letters.is_empty())
}

/// Keep the letters that have no partner yet on a stack.
///
/// Once the pairs between them are gone, a letter's left neighbour is the top of the
/// stack. So each letter either removes the top or becomes it.
///
/// O(n) time, O(n) space, where n is the length of `s`.
fn stack(s: &str) -> usize {
    let mut unpaired = Vec::new();
    for letter in s.chars() {
        if unpaired.last() == Some(&letter) {
            unpaired.pop();
        } else {
            unpaired.push(letter);
        }
    }
    usize::from(unpaired.is_empty())
}
