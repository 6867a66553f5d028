//! # 76502 · 괄호 회전하기 · level 2
//!
//! `s` is made of `()[]{}`. Rotating it by x moves its first x characters to the end.
//! Return for how many x, from 0 to one less than its length, all brackets are then
//! rightly paired and nested.
//!
//! `s`는 `()[]{}`로 된 문자열입니다. 앞의 x글자를 맨 뒤로 보냈을 때 올바른 괄호 문자열이 되는
//! x(0 이상, `s`의 길이 미만)의 개수를 구합니다.

use crate::prelude::*;

/// For each rotation, erase empty pairs until none is left.
///
/// O(n³) time, O(n) space.
fn erase_pairs(s: &str) -> usize {
    let vanishes = |mut text: String| loop {
        let shorter = text.replace("()", "").replace("[]", "").replace("{}", "");
        if shorter == text {
            return text.is_empty();
        }
        text = shorter;
    };
    (0..s.len())
        .filter(|&x| vanishes([&s[x..], &s[..x]].concat()))
        .count()
}

/// For each rotation, keep the closing brackets that are due on a stack.
///
/// Three counters would not do. They cannot tell that `([)]` crosses, because only
/// the bracket that was opened last may be closed.
///
/// O(n²) time, O(n) space.
fn stack(s: &str) -> usize {
    (0..s.len())
        .filter(|&x| is_balanced(s[x..].chars().chain(s[..x].chars())))
        .count()
}

fn is_balanced(brackets: impl Iterator<Item = char>) -> bool {
    let mut due = Vec::new();
    for bracket in brackets {
        match bracket {
            '(' => due.push(')'),
            '[' => due.push(']'),
            '{' => due.push('}'),
            closing => {
                if due.pop() != Some(closing) {
                    return false;
                }
            }
        }
    }
    due.is_empty()
}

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

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""([)]""#,
        english: "Each kind is balanced by itself, but the two pairs cross.",
        korean: "종류별로는 짝이 맞지만 두 쌍이 서로 엇갈려 있습니다.",
    },
    Trap {
        input: r#""(()""#,
        english: "No bracket closes wrongly, but one stays open at the end.",
        korean: "잘못 닫히는 괄호는 없지만 끝까지 닫히지 않는 괄호가 있습니다.",
    },
    Trap {
        input: r#""(])""#,
        english: "The `]` has no partner, though the brackets around it are a pair.",
        korean: "양옆의 괄호는 짝이 맞지만 가운데 `]`에는 짝이 없습니다.",
    },
];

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
    solution(s: String) -> usize;
    approaches: [erase_pairs if s.len() <= 200, stack];
    size: s.len(), in 1..=1000;
    shapes: [side_by_side, nested];
    timed_up_to: 200;
}
