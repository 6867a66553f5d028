//! # 12909 · 올바른 괄호 · level 2 · efficiency tests
//!
//! `s` is made of `(` and `)`. Return whether every bracket that opens is closed
//! later, and every bracket that closes was opened before.
//!
//! `s`는 `(`와 `)`로 이루어져 있습니다. 여는 괄호마다 뒤에 닫는 짝이 있고, 닫는 괄호마다
//! 앞에 여는 짝이 있는지 판별합니다.

use crate::prelude::*;

/// Erase `()` until there is none, and see whether anything is left.
///
/// O(n²) time, O(n) space.
fn erase_pairs(s: &str) -> bool {
    let mut left = s.to_owned();
    while left.contains("()") {
        left = left.replace("()", "");
    }
    left.is_empty()
}

/// Count the brackets that are open.
///
/// A `)` closes the latest `(` that is still open, which suggests a stack. But all
/// that the stack would hold is `(`, so its height says everything. That must never
/// go below zero, and must end there.
///
/// O(n) time, O(1) space.
fn count_open(s: &str) -> bool {
    let mut open = 0;
    for bracket in s.chars() {
        open += if bracket == '(' { 1 } else { -1 };
        if open < 0 {
            return false;
        }
    }
    open == 0
}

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

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""())(()""#,
        english: "The counts are equal and both ends look right, but the third bracket closes nothing.",
        korean: "개수도 같고 양 끝도 맞지만 셋째 괄호에는 여는 짝이 없습니다.",
    },
    Trap {
        input: r#""((()""#,
        english: "Every `)` has its partner, but brackets are still open at the end.",
        korean: "닫는 괄호에는 모두 짝이 있지만 끝까지 닫히지 않는 괄호가 남습니다.",
    },
    Trap {
        input: r#""())""#,
        english: "The last `)` comes when no bracket is open.",
        korean: "열려 있는 괄호가 없을 때 마지막 `)`가 나옵니다.",
    },
];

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
    solution(s: String) -> bool;
    approaches: [erase_pairs if s.len() <= 5000, count_open];
    size: s.len(), in 1..=100_000;
    shapes: [nested, never_closed];
}
