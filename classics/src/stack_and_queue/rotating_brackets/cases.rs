//! The rules of the input, and the inputs that solutions are tried on.

use super::{erase_pairs, stack};
use crate::prelude::*;

fn rules(check: &mut Rules, s: &str) {
    check.letters("s", [s], "()[]{}");
    check.length("s", s.len(), 1..=1000);
}

const EXAMPLES: &[Example] = &[
    (r#""[](){}""#, "3"),
    (r#""}]()[{""#, "2"),
    (r#""[)(]""#, "0"),
    (r#""}}}""#, "0"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""([)]""#,
            about: pick(
                "Each kind is balanced by itself, but the two pairs cross.",
                "종류별로는 짝이 맞지만 두 쌍이 서로 엇갈려 있습니다.",
            ),
        },
        Trap {
            input: r#""(()""#,
            about: pick(
                "No bracket closes wrongly, but one stays open at the end.",
                "잘못 닫히는 괄호는 없지만 끝까지 닫히지 않는 괄호가 있습니다.",
            ),
        },
        Trap {
            input: r#""(])""#,
            about: pick(
                "The `]` has no partner, though the brackets around it are a pair.",
                "양옆의 괄호는 짝이 맞지만 가운데 `]`에는 짝이 없습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Built to be balanced, at least where n is even, and then sometimes spoilt.
    let mut brackets = vec![rng.one_of(b"()[]{}"); n];
    for [opening, closing] in rng.nesting(n / 2) {
        [brackets[opening], brackets[closing]] = *rng.one_of(&[b"()", b"[]", b"{}"]);
    }
    match rng.usize(..8) {
        0 => brackets.swap(rng.usize(..n), rng.usize(..n)),
        1 => brackets[rng.usize(..n)] = rng.one_of(b"()[]{}"),
        _ => {}
    }
    brackets.rotate_left(rng.usize(..n));
    brackets.into_iter().map(char::from).collect()
}

/// Every other rotation is balanced, and has to be read to its end.
fn side_by_side(n: usize, _: &mut Rng) -> Input {
    "()[]{}".chars().cycle().take(n).collect()
}

/// The most brackets that can be open at once.
fn nested(n: usize, _: &mut Rng) -> Input {
    "(".repeat(n / 2) + &")".repeat(n - n / 2)
}

classic! {
    number: 76502;
    title: "괄호 회전하기";
    level: 2;
    solution(s: String) -> usize;
    approaches: [erase_pairs if s.len() <= 200, stack];
    exam_exponent: Some(2);
    size: s.len(), in 1..=1000;
    shapes: [side_by_side, nested];
    timed_up_to: 200;
}
