//! # Vowel dictionary
//!
//! A dictionary has every word of one to five letters out of `AEIOU`, in
//! alphabetical order: `A`, `AA`, and so on to `UUUUU`. Return the place of `word`
//! in it, counted from 1.

pub mod cases;

const VOWELS: &str = "AEIOU";

/// Write the whole dictionary, which has only 3,905 words.
///
/// O(5ⁿ) time, O(5ⁿ) space.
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
/// After a fifth letter comes nothing, so it heads 1 word. A fourth heads itself
/// and five fifths, 6 words. Likewise a third heads 1 + 5 · 6 = 31, a second 156 and
/// a first 781. Each letter skips that many for each vowel before it, and then
/// takes one place itself.
///
/// O(n) time, O(1) space.
fn count_skipped(word: &str) -> usize {
    let mut place = 0;
    for (letter, words_headed) in word.chars().zip([781, 156, 31, 6, 1]) {
        let vowels_before = "AEIOU".find(letter).expect("a vowel");
        place += vowels_before * words_headed + 1;
    }
    place
}
