//! # Word ladder
//!
//! Turn `begin` into `target` by changing one letter at a time, so that each new word
//! is one of `words`. Return the fewest changes, or 0 if it cannot be done.
//!
//! ## Hints
//!
//! 1. With at most 50 words, you can compare every pair, but not try every order. Which
//!    words can be made in one change, and which need two?
//!
//! 2. Take the words as nodes, and join those that differ in exactly one place. The answer
//!    is the shortest distance from `begin` to `target`, which a breadth-first search
//!    finds.
//!
//! ## Which to use
//!
//! Write `breadth-first`. With many thousands of words, find a word's neighbours as
//! `try-every-letter` does, by changing each letter and looking the result up.

pub mod cases;

use std::collections::{HashSet, VecDeque};

/// List all the words within one change, then within two, by trying every letter.
///
/// The first round whose list has `target` gives the answer. A shortest chain uses no word
/// twice, so there need be no more rounds than words.
///
/// O(n²) time, O(n) space, where n is the number of words, each of at most 10 letters.
fn try_every_letter(begin: &str, target: &str, words: &[String]) -> usize {
    let allowed: HashSet<&String> = words.iter().collect();
    let mut within_reach = HashSet::from([begin.to_owned()]);
    for changes in 1..=words.len() {
        for word in within_reach.clone() {
            for place in 0..word.len() {
                let changed = ('a'..='z')
                    .map(|letter| format!("{}{letter}{}", &word[..place], &word[place + 1..]));
                within_reach.extend(changed.filter(|new| allowed.contains(new)));
            }
        }
        if within_reach.contains(target) {
            return changes;
        }
    }
    0
}

/// Search outwards from `begin`, with words that differ in one place as neighbours.
///
/// That makes it a shortest path, and a queue meets the words in order of their
/// distance. A word that has been reached is never worth reaching again.
///
/// O(n²) time, O(n) space, where n is the number of words, each of at most 10 letters.
fn breadth_first(begin: &str, target: &str, words: &[String]) -> usize {
    let mut unused: Vec<&str> = words.iter().map(String::as_str).collect();
    let mut queue = VecDeque::from([(begin, 0)]);
    while let Some((word, changes)) = queue.pop_front() {
        if word == target {
            return changes;
        }
        let is_neighbour = |other: &mut &str| {
            word.chars()
                .zip(other.chars())
                .filter(|(a, b)| a != b)
                .count()
                == 1
        };
        for next in unused.extract_if(.., is_neighbour) {
            queue.push_back((next, changes + 1));
        }
    }
    0
}
