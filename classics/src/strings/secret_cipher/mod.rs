//! # Secret cipher
//!
//! Replace each letter of `s` by the one that comes `index` places later in the alphabet,
//! where `a` follows `z` and the letters of `skip` are passed over without being counted.
//! All are lower case, and no letter of `skip` is in `s`. Return the new string.
//!
//! ## Hints
//!
//! 1. There are at most 50 letters, and each moves at most 20 places, so speed is no concern.
//!    A letter of `skip` is never started from, counted or stopped at. What part does it play?
//!
//! 2. None, so take those letters out of the alphabet first. In what is left, add `index` to
//!    a letter's position, and take the remainder by that shorter alphabet's length.
//!
//! ## Which to use
//!
//! Write `shorter-alphabet`, in which neither skipping nor wrapping round is a special
//! case. `step-by-step` passes too, if it wraps round before it looks in `skip`.

pub mod cases;

/// Move each letter on one place at a time, and count only the places not in `skip`.
///
/// O(n · (index + k) · k) time, O(n) space, where n is the length of `s` and k that of `skip`.
fn step_by_step(s: &str, skip: &str, index: usize) -> String {
    let mut cipher = String::new();
    for mut letter in s.bytes() {
        let mut counted = 0;
        while counted < index {
            letter = if letter == b'z' { b'a' } else { letter + 1 };
            if !skip.as_bytes().contains(&letter) {
                counted += 1;
            }
        }
        cipher.push(char::from(letter));
    }
    cipher
}

/// Take the letters of `skip` out of the alphabet, and shift within what is left.
///
/// Every letter that remains counts as one place, so the move is a single addition. As few
/// as 16 may remain, which 20 places can wrap round twice; the remainder allows for that.
///
/// O(n) time, O(n) space, where n is the length of `s`.
fn shorter_alphabet(s: &str, skip: &str, index: usize) -> String {
    let alphabet: Vec<char> = ('a'..='z')
        .filter(|&letter| !skip.contains(letter))
        .collect();
    s.chars()
        .map(|letter| {
            let place = alphabet
                .binary_search(&letter)
                .expect("no letter of `s` is skipped");
            alphabet[(place + index) % alphabet.len()]
        })
        .collect()
}
