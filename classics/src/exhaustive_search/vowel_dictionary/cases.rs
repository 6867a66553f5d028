//! The rules of the input, and the inputs that solutions are tried on.

use super::{VOWELS, count_skipped, dictionary, list_all_words};
use crate::prelude::*;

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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""A""#,
            about: pick(
                "The first word has place 1, and the empty word is not in the dictionary.",
                "첫 단어는 1번째이고, 빈 문자열은 사전에 없습니다.",
            ),
        },
        Trap {
            input: r#""UUUUU""#,
            about: pick(
                "This is the last word in the dictionary.",
                "사전의 마지막 단어입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    rng.word(n, VOWELS)
}

classic! {
    number: 84512;
    title: "모음 사전";
    level: 2;
    solution(word: String) -> usize;
    approaches: [list_all_words, count_skipped];
    exam_exponent: Some(1);
    size: word.len(), in 1..=5;
    shapes: [];
    every_input: dictionary;
}
