//! # Jaden case
//!
//! `s` has words and spaces. Return it with the first character of each word in upper
//! case and all other letters in lower case. Digits and spaces stay as they are.

pub mod cases;

/// Split at every single space, mend each piece, and join them again.
///
/// Two spaces in a row have an empty piece between them, which must be kept.
///
/// O(n) time, O(n) space.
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
/// O(n) time, O(n) space.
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
