//! The rules of the input, and the inputs that solutions are tried on.

use super::{search_again, stack};
use crate::prelude::*;

fn rules(check: &mut Rules, s: &str) {
    check.letters("s", [s], LOWER);
    check.length("s", s.len(), 1..=1_000_000);
}

const EXAMPLES: &[Example] = &[(r#""baabaa""#, "1"), (r#""cdcd""#, "0")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""aaa""#,
            about: pick(
                "Letters go two at a time, so one of three stays.",
                "글자는 두 개씩만 지워지므로 세 개 중 하나는 남습니다.",
            ),
        },
        Trap {
            input: r#""aabb""#,
            about: pick(
                "Nothing is left halfway through, and then more letters come.",
                "중간에 남은 글자가 없어졌다가 다시 글자가 이어집니다.",
            ),
        },
        Trap {
            input: r#""abccba""#,
            about: pick(
                "Each removal brings the next pair together.",
                "짝을 하나 지울 때마다 새 짝이 붙습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Built to vanish, at least where n is even, and then sometimes spoilt.
    let alphabet = rng.one_of(&["ab", "abc", LOWER]).as_bytes();
    let mut letters = vec![rng.one_of(alphabet); n];
    for [first, second] in rng.nesting(n / 2) {
        letters[first] = rng.one_of(alphabet);
        letters[second] = letters[first];
    }
    match rng.usize(..6) {
        0 => letters.swap(rng.usize(..n), rng.usize(..n)),
        1 => letters[rng.usize(..n)] = rng.one_of(alphabet),
        _ => {}
    }
    letters.into_iter().map(char::from).collect()
}

/// There is only ever one pair, in the middle.
fn mirrored(n: usize, _: &mut Rng) -> Input {
    let half: String = LOWER.chars().cycle().take(n.div_ceil(2)).collect();
    half.chars().chain(half.chars().rev()).take(n).collect()
}

classic! {
    number: 12973;
    title: "짝지어 제거하기";
    level: 2;
    has_efficiency_tests: true;
    solution(s: String) -> usize;
    approaches: [search_again if s.len() <= 5000, stack];
    exam_exponent: Some(1);
    size: s.len(), in 1..=1_000_000;
    shapes: [mirrored];
}
