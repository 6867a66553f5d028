//! The rules of the input, and the inputs that solutions are tried on.

use super::{lengthen_the_word, search_the_dictionary};
use crate::prelude::*;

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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""Z""#,
            about: pick(
                "The only word has no letter after it, and is the last of the first 26.",
                "단어가 하나뿐이라 다음 글자가 없고, 그 단어는 처음 사전의 마지막인 26번입니다.",
            ),
        },
        Trap {
            input: r#""AAA""#,
            about: pick(
                "A word is used right after it is added, and ends exactly where `msg` does.",
                "방금 등록한 단어를 곧바로 쓰고, 그 단어가 `msg`의 끝에서 정확히 끝납니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let alphabet = rng.one_of(&["AB", "AAAZ", "ABC", UPPER]);
    rng.word(n, alphabet)
}

/// The words grow as long as they can.
fn one_letter(n: usize, _: &mut Rng) -> Input {
    "A".repeat(n)
}

classic! {
    number: 17684;
    title: "[3차] 압축";
    level: 2;
    solution(msg: String) -> Vec<usize>;
    approaches: [search_the_dictionary, lengthen_the_word];
    exam_exponent: Some(1);
    size: msg.len(), in 1..=1000;
    shapes: [one_letter];
}
