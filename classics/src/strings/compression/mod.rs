//! # Compression
//!
//! A dictionary starts with `A` to `Z` as words 1 to 26. Take the longest word of it off
//! the front of `msg`, and note its number. If a letter follows, add the word with that
//! letter to the dictionary, under the next number. Repeat, and return the numbers noted.
//!
//! ## Hints
//!
//! 1. `msg` has at most 1,000 letters, so you can follow the rules as they are. If `KA` is
//!    not in the dictionary, can `KAO` be? How do you know that a word is the longest?
//!
//! 2. Every new word is an old one and one more letter. So lengthen the present word while
//!    a hash map has it. The first one that is missing is the word to add, and its last
//!    letter starts the next.
//!
//! ## Which to use
//!
//! Write `lengthen-the-word`, which reads each letter once. For 1,000 letters, plain
//! strings will do as its keys. `search-the-dictionary` is quick enough too, and works even
//! for a dictionary that lacks its words' prefixes.

pub mod cases;

use std::collections::HashMap;

use crate::prelude::UPPER;

/// Search the whole dictionary for the longest word that fits.
///
/// O(n²) time, O(n) space, where n is the length of `msg`.
fn search_the_dictionary(msg: &str) -> Vec<usize> {
    let mut dictionary: Vec<&str> = (0..26).map(|letter| &UPPER[letter..=letter]).collect();
    let mut numbers = Vec::new();
    let mut rest = msg;
    while !rest.is_empty() {
        let fitting = (1..)
            .zip(&dictionary)
            .filter(|(_, word)| rest.starts_with(**word));
        let (number, &word) = fitting
            .max_by_key(|(_, word)| word.len())
            .expect("a letter");
        numbers.push(number);
        dictionary.extend(rest.get(..=word.len()));
        rest = &rest[word.len()..];
    }
    numbers
}

/// Lengthen the present word letter by letter, until the dictionary lacks it.
///
/// Each new word is an old one with one more letter. So once a word is missing, no longer
/// one can be there, and the missing word is the very one to add. A word is stored as the
/// old word's number and that letter. The last word is still waiting when `msg` ends.
///
/// O(n) time, O(n) space, where n is the length of `msg`.
fn lengthen_the_word(msg: &str) -> Vec<usize> {
    let alone = |letter: u8| usize::from(letter - b'A') + 1;
    let mut longer: HashMap<(usize, u8), usize> = HashMap::new();
    let mut numbers = Vec::new();
    let mut word = alone(msg.as_bytes()[0]);
    for letter in msg.bytes().skip(1) {
        if let Some(&known) = longer.get(&(word, letter)) {
            word = known;
        } else {
            numbers.push(word);
            longer.insert((word, letter), 27 + longer.len());
            word = alone(letter);
        }
    }
    numbers.push(word);
    numbers
}
