//! # 84512 · 모음 사전 · level 2
//!
//! A dictionary has every word of one to five letters out of `AEIOU`, in
//! alphabetical order: `A`, `AA`, and so on to `UUUUU`. Return the place of `word`
//! in it, counted from 1.
//!
//! `AEIOU`로 만든 다섯 글자 이하의 단어가 `A`, `AA`부터 `UUUUU`까지 모두 사전 순으로 실려
//! 있습니다. `word`가 몇 번째 단어인지 구합니다.

use crate::prelude::*;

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

fn rules(check: &mut Rules, word: &str) {
    check.letters("word", [word], VOWELS);
    check.length("word", word.len(), 1..=5);
}

const EXAMPLES: &[Example] = &[
    (r#""AAAAE""#, "6"),
    (r#""AAAE""#, "10"),
    (r#""I""#, "1563"),
    (r#""EIO""#, "1189"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""A""#,
        english: "The first word has place 1, and the empty word is not in the dictionary.",
        korean: "첫 단어는 1번째이고, 빈 문자열은 사전에 없습니다.",
    },
    Trap {
        input: r#""UUUUU""#,
        english: "This is the last word in the dictionary.",
        korean: "사전의 마지막 단어입니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    rng.word(n, VOWELS)
}

classic! {
    solution(word: String) -> usize;
    approaches: [list_all_words, count_skipped];
    size: word.len(), in 1..=5;
    shapes: [];
    every_input: dictionary;
}
