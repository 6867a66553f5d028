//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_pairs, match_one_by_one};
use crate::prelude::*;

fn rules(check: &mut Rules, str1: &str, str2: &str) {
    check.length("str1", str1.chars().count(), 2..=1000);
    check.length("str2", str2.chars().count(), 2..=1000);
    check.assume(
        pick(
            "both strings are ASCII",
            "두 문자열에는 ASCII 문자만 있습니다",
        ),
        || str1.is_ascii() && str2.is_ascii(),
    );
}

const EXAMPLES: &[Example] = &[
    (r#""FRANCE", "french""#, "16384"),
    (r#""handshake", "shake hands""#, "65536"),
    (r#""aa1+aa2", "AAAA12""#, "43690"),
    (r#""E=M*C^2", "e=m*c^2""#, "65536"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""ab", "c+""#,
            about: pick(
                "Nothing is shared, but only one string has no pairs, so the answer is 0.",
                "교집합은 비었지만 한쪽에는 쌍이 있으므로 답은 0입니다.",
            ),
        },
        Trap {
            input: r#""ab_^", "ab""#,
            about: pick(
                "`_` and `^` are not letters, though `\\w` takes the first and `[A-z]` both.",
                "`_`와 `^`는 영문자가 아닌데, `\\w`는 `_`를, `[A-z]`는 둘 다 받아들입니다.",
            ),
        },
        Trap {
            input: r#""aaaa", "aab""#,
            about: pick(
                "A pair comes three times in one string, and can be matched only once in the other.",
                "한쪽에 세 번 나오는 쌍이 다른 쪽에는 한 번뿐이므로 교집합에는 한 번만 들어갑니다.",
            ),
        },
    ]
}

/// Here n is the longer string's length.
fn random(n: usize, rng: &mut Rng) -> Input {
    // The last has the characters just outside the two ranges of letters.
    let alphabet = rng.one_of(&["ab", "aAbB", "abcABC 1+", "aazzAAZZ@[`{_"]);
    let lengths = [n, rng.usize(2..=n)];
    let [a, b] = lengths.map(|length| rng.word(length, alphabet));
    rng.either_order(a, b)
}

classic! {
    number: 17677;
    title: "[1차] 뉴스 클러스터링";
    level: 2;
    solution(str1: String, str2: String) -> usize;
    approaches: [match_one_by_one, count_pairs];
    exam_exponent: Some(1);
    size: str1.len().max(str2.len()), in 2..=1000;
    size_name: pick("longer length", "긴 쪽의 길이");
    shapes: [];
}
