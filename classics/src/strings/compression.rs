//! # 17684 · `[3차] 압축` · level 2
//!
//! A dictionary starts with `A` to `Z` as words 1 to 26. Take the longest word of it off
//! the front of `msg`, and note its number. If a letter follows, add the word with that
//! letter to the dictionary, under the next number. Repeat, and return the numbers noted.
//!
//! 사전에는 처음에 `A`부터 `Z`까지가 1번부터 26번으로 들어 있습니다. `msg`의 맨 앞에서 사전에 있는
//! 가장 긴 단어를 떼어 그 번호를 출력하고, 뒤에 글자가 남았으면 그 단어에 다음 글자를 붙여 사전의
//! 다음 번호로 등록합니다. 이를 되풀이할 때 출력되는 번호들을 구합니다.

use std::collections::HashMap;

use crate::prelude::*;

/// Search the whole dictionary for the longest word that fits.
///
/// O(n²) time, O(n) space.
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
/// O(n) time, O(n) space.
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

fn rules(check: &mut Rules, msg: &str) {
    check.letters("msg", [msg], UPPER);
    check.length("msg", msg.len(), 1..=1000);
}

const EXAMPLES: &[Example] = &[
    (r#""KAKAO""#, "[11, 1, 27, 15]"),
    (
        r#""TOBEORNOTTOBEORTOBEORNOT""#,
        "[20, 15, 2, 5, 15, 18, 14, 15, 20, 27, 29, 31, 36, 30, 32, 34]",
    ),
    (r#""ABABABABABABABAB""#, "[1, 2, 27, 29, 28, 31, 30]"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""Z""#,
        english: "The only word has no letter after it, and is the last of the first 26.",
        korean: "단어가 하나뿐이라 다음 글자가 없고, 그 단어는 처음 사전의 마지막인 26번입니다.",
    },
    Trap {
        input: r#""AAA""#,
        english: "A word is used right after it is added, and ends exactly where `msg` does.",
        korean: "방금 등록한 단어를 곧바로 쓰고, 그 단어가 `msg`의 끝에서 정확히 끝납니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let alphabet = rng.one_of(&["AB", "AAAZ", "ABC", UPPER]);
    rng.word(n, alphabet)
}

/// The words grow as long as they can.
fn one_letter(n: usize, _: &mut Rng) -> Input {
    "A".repeat(n)
}

classic! {
    solution(msg: String) -> Vec<usize>;
    approaches: [search_the_dictionary, lengthen_the_word];
    size: msg.len(), in 1..=1000;
    shapes: [one_letter];
}
