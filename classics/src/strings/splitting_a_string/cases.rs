//! The rules of the input, and the inputs that solutions are tried on.

use super::{recount_each_prefix, running_lead};
use crate::prelude::*;

fn rules(check: &mut Rules, s: &str) {
    check.letters("s", [s], LOWER);
    check.length("s", s.len(), 1..=10_000);
}

const EXAMPLES: &[Example] = &[
    (r#""banana""#, "3"),
    (r#""abracadabra""#, "6"),
    (r#""aaabbaccccabba""#, "3"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""abccd""#,
            about: pick(
                "The last piece has three letters, and ends while the two counts still differ.",
                "세 글자짜리 마지막 조각이 두 횟수가 다른 채로 끝납니다.",
            ),
        },
        Trap {
            input: r#""a""#,
            about: pick(
                "There is only one letter, which is a piece by itself.",
                "글자가 하나뿐이고, 그 글자가 곧 한 조각입니다.",
            ),
        },
        Trap {
            input: r#""aaaa""#,
            about: pick(
                "The length is even, but no other letter ever appears.",
                "길이는 짝수이지만 첫 글자와 다른 글자가 한 번도 나오지 않습니다.",
            ),
        },
        Trap {
            input: r#""aabcab""#,
            about: pick(
                "Two different letters together catch up with the first.",
                "서로 다른 두 글자의 횟수를 합쳐야 첫 글자의 횟수와 같아집니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // With few letters the first often comes back, which makes long pieces.
    let alphabet = rng.one_of(&["ab", "aab", "abc", "aaabz", "xyz", LOWER]);
    rng.word(n, alphabet)
}

/// One piece, which never ends.
fn one_letter(n: usize, _: &mut Rng) -> Input {
    "z".repeat(n)
}

/// Every piece ends at its second letter, which is the largest answer.
fn shortest_pieces(n: usize, _: &mut Rng) -> Input {
    LOWER.chars().cycle().take(n).collect()
}

/// The lead grows as far as it can while the piece still ends before the string does.
fn long_lead(n: usize, _: &mut Rng) -> Input {
    let lead = (n - 1) / 2;
    "a".repeat(lead) + &"b".repeat(n - lead)
}

classic! {
    number: 140_108;
    title: "문자열 나누기";
    level: 1;
    solution(s: String) -> usize;
    approaches: [recount_each_prefix if s.len() <= 1000, running_lead];
    exam_exponent: Some(1);
    size: s.len(), in 1..=10_000;
    shapes: [one_letter, shortest_pieces, long_lead];
}
