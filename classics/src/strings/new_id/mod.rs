//! # New ID
//!
//! Mend `new_id` in this order. Make it lower case. Keep only letters, digits and `-_.`.
//! Turn each run of dots into one, and drop a dot at either end. If nothing is left, take
//! `a`. Keep the first 15 characters, less a dot at their end. Repeat the last character
//! until there are three.
//!
//! ## Hints
//!
//! 1. With at most 1,000 characters, you can go over the ID as often as you like. What
//!    becomes of the dots in `"a.!..b"`? Which steps can leave a dot at the end, or nothing
//!    at all?
//!
//! 2. One step makes work for the next, so write one line for each, in the given order.
//!    Regular expressions do the hard ones: `[^a-z0-9_.-]` finds what must go, and `\.+` a
//!    run of dots.
//!
//! ## Which to use
//!
//! Write `step-by-step`, in which each line can be checked against the statement.
//! `one-pass` stops after 15 characters, but mixes the rules, and pays only for far longer
//! input.

pub mod cases;

/// Copy the characters in one pass, holding each dot back until something follows it.
///
/// A dot is written only between two other characters, so there is never one at an end,
/// nor two in a row.
///
/// O(n) time, O(1) space, where n is the length of `new_id`.
fn one_pass(new_id: &str) -> String {
    let mut id = Vec::new();
    let mut is_dot_due = false;
    for character in new_id.chars() {
        if character == '.' {
            is_dot_due = !id.is_empty();
        } else if character.is_alphanumeric() || character == '-' || character == '_' {
            if id.len() + usize::from(is_dot_due) >= 15 {
                break;
            }
            id.extend(is_dot_due.then_some('.'));
            id.push(character.to_ascii_lowercase());
            is_dot_due = false;
        }
    }
    let last = id.last().copied().unwrap_or('a');
    id.resize(id.len().max(3), last);
    id.into_iter().collect()
}

/// Do the steps one after another, just as they are listed.
///
/// The order matters, since one step makes work for the next: removing characters brings
/// dots together, and cutting can leave one at the end. Splitting at the dots and joining
/// the pieces that are not empty deals with runs and with both ends at once.
///
/// O(n) time, O(n) space, where n is the length of `new_id`.
fn step_by_step(new_id: &str) -> String {
    let mut id = new_id.to_lowercase();
    id.retain(|character| character.is_alphanumeric() || "-_.".contains(character));
    let pieces: Vec<&str> = id.split('.').filter(|piece| !piece.is_empty()).collect();
    id = pieces.join(".");
    if id.is_empty() {
        id.push('a');
    }
    id.truncate(15);
    if id.ends_with('.') {
        id.pop();
    }
    while id.len() < 3 {
        id.extend(id.chars().last());
    }
    id
}
