//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_open, erase_pairs, stack};
use crate::prelude::*;

fn rules(check: &mut Rules, s: &str) {
    check.letters("s", [s], "()");
    check.length("s", s.len(), 1..=100_000);
}

const EXAMPLES: &[Example] = &[
    (r#""()()""#, "true"),
    (r#""(())()""#, "true"),
    (r#"")()(""#, "false"),
    (r#""(()(""#, "false"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""())(()""#,
            about: pick(
                "The counts are equal and both ends look right, but the third bracket closes nothing.",
                "개수도 같고 양 끝도 맞지만 셋째 괄호에는 여는 짝이 없습니다.",
            ),
        },
        Trap {
            input: r#""((()""#,
            about: pick(
                "Every `)` has its partner, but brackets are still open at the end.",
                "닫는 괄호에는 모두 짝이 있지만 끝까지 닫히지 않는 괄호가 남습니다.",
            ),
        },
        Trap {
            input: r#""())""#,
            about: pick(
                "The last `)` comes when no bracket is open.",
                "열려 있는 괄호가 없을 때 마지막 `)`가 나옵니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Brackets drawn blindly are almost never balanced, so start from some that are.
    let mut brackets = Vec::new();
    let mut open = 0;
    for left in (1..=n).rev() {
        let opens = open == 0 || (open + 1 < left && rng.bool());
        brackets.push(if opens { '(' } else { ')' });
        open = if opens { open + 1 } else { open - 1 };
    }
    match rng.usize(..8) {
        0 => brackets.swap(rng.usize(..n), rng.usize(..n)),
        1 => brackets[rng.usize(..n)] = rng.one_of(&['(', ')']),
        2 => rng.shuffle(&mut brackets),
        _ => {}
    }
    brackets.into_iter().collect()
}

/// As deep as can be, so only one pair can be erased at a time.
fn nested(n: usize, _: &mut Rng) -> Input {
    "(".repeat(n.div_ceil(2)) + &")".repeat(n / 2)
}

/// Nothing is closed, so a stack has to hold every bracket.
fn never_closed(n: usize, _: &mut Rng) -> Input {
    "(".repeat(n)
}

classic! {
    number: 12909;
    title: "올바른 괄호";
    level: 2;
    has_efficiency_tests: true;
    solution(s: String) -> bool;
    approaches: [erase_pairs if s.len() <= 5000, stack, count_open];
    exam_exponent: Some(1);
    size: s.len(), in 1..=100_000;
    shapes: [nested, never_closed];
}
