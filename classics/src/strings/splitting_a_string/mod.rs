//! # Splitting a string
//!
//! Cut pieces off the front of `s` until nothing is left. A piece ends as soon as its first
//! letter has appeared in it as often as all other letters together. If that never happens,
//! the rest of `s` is the last piece. Return the number of pieces.
//!
//! ## Hints
//!
//! 1. There are at most 10,000 letters, and reading each once is enough. What is the least
//!    that you must remember of a piece to tell where it ends?
//!
//! 2. Its first letter, and by how many that letter leads the others. When the lead is 0,
//!    the next letter starts a piece. Count pieces where they start, and an unfinished last
//!    one is no special case.
//!
//! ## Which to use
//!
//! Write `running-lead`. `recount-each-prefix` follows the statement word for word, and is
//! there to check it.

pub mod cases;

/// Cut off the shortest prefix of which the first letter makes up exactly half.
///
/// O(n²) time, O(1) space, where n is the length of `s`.
fn recount_each_prefix(s: &str) -> usize {
    let mut rest = s;
    let mut pieces = 0;
    while let Some(first) = rest.chars().next() {
        let is_balanced = |&length: &usize| 2 * rest[..length].matches(first).count() == length;
        let length = (1..=rest.len()).find(is_balanced).unwrap_or(rest.len());
        rest = &rest[length..];
        pieces += 1;
    }
    pieces
}

/// Keep the lead of the piece's first letter over the others, and start anew at 0.
///
/// The two counts are equal exactly when their difference is 0. A piece is counted at its
/// first letter, so the last one counts whether it is finished or not.
///
/// O(n) time, O(1) space, where n is the length of `s`.
fn running_lead(s: &str) -> usize {
    let mut first = ' ';
    let mut lead = 0;
    let mut pieces = 0;
    for letter in s.chars() {
        if lead == 0 {
            first = letter;
            pieces += 1;
        }
        lead += if letter == first { 1 } else { -1 };
    }
    pieces
}
