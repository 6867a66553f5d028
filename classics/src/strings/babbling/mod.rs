//! # Babbling
//!
//! A baby can say `aya`, `ye`, `woo` and `ma`, and any chain of them in which no sound
//! directly follows itself. Return how many words of `babbling` the baby can say.
//!
//! ## Hints
//!
//! 1. There are at most 100 words of 30 letters, so the care goes into being right. Why can
//!    the baby not say `yayae`? If a word starts with `w`, what must come next?
//!
//! 2. The four sounds start with different letters, so at most one fits at any place. Take
//!    sounds off the front, and remember the last one to refuse a repeat.
//!
//! ## Which to use
//!
//! Write `strip-from-the-front`, in which no replacement can go wrong. `replace-by-digits`
//! is as quick, and is fine as long as you never replace a sound by nothing.

pub mod cases;

const SOUNDS: [&str; 4] = ["aya", "ye", "woo", "ma"];

/// Replace each sound by its own digit, and see whether only digits are left, none doubled.
///
/// Replacing by nothing would be wrong, since the letters around a sound could then join
/// into another: `yayae` without `aya` is `ye`.
///
/// O(n m) time, O(m) space, where n is the number of words and m the length of the
/// longest.
fn replace_by_digits(babbling: &[String]) -> usize {
    let can_say = |word: &&String| {
        let mut marked = (*word).clone();
        for (sound, digit) in SOUNDS.into_iter().zip(["1", "2", "3", "4"]) {
            marked = marked.replace(sound, digit);
        }
        let marks = marked.as_bytes();
        marks.iter().all(u8::is_ascii_digit) && marks.windows(2).all(|two| two[0] != two[1])
    };
    babbling.iter().filter(can_say).count()
}

/// Take sounds off the front of each word, remembering the last one.
///
/// The four sounds start with different letters, so at most one fits, and no choice
/// ever has to be taken back.
///
/// O(n m) time, O(1) space, where n is the number of words and m the length of the
/// longest.
fn strip_from_the_front(babbling: &[String]) -> usize {
    let can_say = |word: &&String| {
        let (mut rest, mut last) = (word.as_str(), "");
        while let Some(sound) = SOUNDS
            .into_iter()
            .find(|&sound| sound != last && rest.starts_with(sound))
        {
            (rest, last) = (&rest[sound.len()..], sound);
        }
        rest.is_empty()
    };
    babbling.iter().filter(can_say).count()
}
