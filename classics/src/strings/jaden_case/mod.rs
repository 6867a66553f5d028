//! # Jaden case
//!
//! `s` has words and spaces. Return it with the first character of each word in upper
//! case and all other letters in lower case. Digits and spaces stay as they are.
//!
//! ## Hints
//!
//! 1. `s` has at most 200 characters, so the care goes into the spaces: several may come in
//!    a row, or at either end. In `"a  b "`, how can you tell that a character starts a
//!    word?
//!
//! 2. A character starts a word if it is the first, or if a space is before it. Go through
//!    `s` once, remembering the previous character, and split nothing.
//!
//! ## Which to use
//!
//! Write `look-at-the-previous`, which cannot lose a space. `split-and-join` is as quick,
//! and is better when whole words matter, but it must keep the empty pieces.

pub mod cases;

/// Split at every single space, mend each piece, and join them again.
///
/// Two spaces in a row have an empty piece between them, which must be kept.
///
/// O(n) time, O(n) space, where n is the length of `s`.
fn split_and_join(s: &str) -> String {
    let mend = |piece: &str| match piece.split_at_checked(1) {
        Some((first, rest)) => first.to_uppercase() + &rest.to_lowercase(),
        None => String::new(),
    };
    s.split(' ').map(mend).collect::<Vec<_>>().join(" ")
}

/// Decide each character's case by the character before it.
///
/// A word starts after a space, or where `s` does. Since nothing is split, no space can
/// get lost, as those at the end do in Java's `split` and all in Python's `split()`.
///
/// O(n) time, O(n) space, where n is the length of `s`.
fn look_at_the_previous(s: &str) -> String {
    let mut jaden = String::new();
    let mut previous = ' ';
    for character in s.chars() {
        jaden.push(if previous == ' ' {
            character.to_ascii_uppercase()
        } else {
            character.to_ascii_lowercase()
        });
        previous = character;
    }
    jaden
}
