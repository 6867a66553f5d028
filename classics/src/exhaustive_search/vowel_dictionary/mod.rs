//! # Vowel dictionary
//!
//! A dictionary has every word of one to five letters out of `AEIOU`, in
//! alphabetical order: `A`, `AA`, and so on to `UUUUU`. Return the place of `word`
//! in it, counted from 1.
//!
//! ## Hints
//!
//! 1. A word has at most five letters, each one of five. How many words are there in all,
//!    and how many of them come between `A` and `E`?
//!
//! 2. There are only 3,905 words, so you may list them all. Or count: 781 words share each
//!    first letter, 156 each first two, then 31, 6 and 1. Add up what each letter of `word`
//!    skips.
//!
//! ## Which to use
//!
//! `count-skipped` is the shortest, and works for much longer words too. If it does not
//! come to mind, write `list-all-words`, which is quick enough for 3,905 words.

pub mod cases;

const VOWELS: &str = "AEIOU";

/// Write the whole dictionary, which has only 3,905 words.
///
/// Text compares in alphabetical order, so the place of `word` is the number of words
/// that are not after it.
///
/// O(5ⁿ · n) time, O(5ⁿ · n) space, where n is the length of the longest word, 5.
fn list_all_words(word: &str) -> usize {
    dictionary()
        .iter()
        .filter(|other| other.as_str() <= word)
        .count()
}

fn dictionary() -> Vec<String> {
    let mut words = Vec::new();
    let mut unfinished = vec![String::new()];
    while let Some(start) = unfinished.pop() {
        for vowel in "AEIOU".chars() {
            let word = format!("{start}{vowel}");
            if word.len() < 5 {
                unfinished.push(word.clone());
            }
            words.push(word);
        }
    }
    words
}

/// Count the words that each letter skips.
///
/// Only 1 word starts with `AAAAA`. 6 start with `AAAA`: itself, and one for each fifth
/// letter. Likewise 1 + 5 · 6 = 31 start with any three letters, 156 with any two, and
/// 781 with any one. Each letter of `word` skips that many for each vowel before it in
/// the alphabet. It then adds 1, since `word` up to that letter is a word too.
///
/// O(n) time, O(1) space, where n is the length of `word`.
fn count_skipped(word: &str) -> usize {
    let mut place = 0;
    for (letter, words_headed) in word.chars().zip([781, 156, 31, 6, 1]) {
        let vowels_before = "AEIOU".find(letter).expect("a vowel");
        place += vowels_before * words_headed + 1;
    }
    place
}
