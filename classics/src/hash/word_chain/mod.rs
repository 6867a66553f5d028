//! # Word chain
//!
//! Players 1 to `n` say the `words` in turn, round after round. A word must start
//! with the last letter of the one before, and must not have been said yet. Return
//! `[player, round]` for the first word that breaks this, or `[0, 0]` if none does.
//!
//! ## Hints
//!
//! 1. There are at most 100 words, so checking them in order is fast enough. When three
//!    people play, who says the seventh word, and in which round?
//!
//! 2. Counting from 0, word i belongs to player `i % n` in round `i / n`. Keep the words
//!    said so far in a set, and stop at the first that breaks a rule.
//!
//! ## Which to use
//!
//! Write `set-of-words`. With only 100 words `round-by-round` is fast enough too, and it
//! needs no arithmetic on indices.

pub mod cases;

use std::collections::HashSet;

/// Deal the words out round by round, and compare each with all before it.
///
/// O(w²) time, O(w) space, where w is the number of words.
fn round_by_round(players: usize, words: &[String]) -> [usize; 2] {
    let mut said: Vec<&String> = Vec::new();
    for (round, words_of_round) in (1..).zip(words.chunks(players)) {
        for (player, word) in (1..).zip(words_of_round) {
            let links = said.last().is_none_or(|last| last.ends_with(&word[..1]));
            if !links || said.contains(&word) {
                return [player, round];
            }
            said.push(word);
        }
    }
    [0, 0]
}

/// Keep the words in a set, and work out the player from the word's index.
///
/// Counting from 0, word i is said by player i % players in round i / players. Adding
/// 1 only at the end avoids a special case for the last player.
///
/// O(w) time, O(w) space, where w is the number of words.
fn set_of_words(players: usize, words: &[String]) -> [usize; 2] {
    let mut said = HashSet::from([&words[0]]);
    for index in 1..words.len() {
        let links = words[index].chars().next() == words[index - 1].chars().last();
        let is_new = said.insert(&words[index]);
        if !links || !is_new {
            return [index % players + 1, index / players + 1];
        }
    }
    [0, 0]
}
