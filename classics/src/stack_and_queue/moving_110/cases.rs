//! The rules of the input, and the inputs that solutions are tried on.

use super::{cut_with_a_stack, every_move};
use crate::prelude::*;

fn rules(check: &mut Rules, s: &[String]) {
    check.length("s", s.len(), 1..=1_000_000);
    check.letters("s[i]", s, "01");
    check.lengths("s[i]", s.iter().map(String::len), 1..=1_000_000);
    check.promise(
        pick(
            "the strings have at most 1,000,000 digits in all",
            "문자열 길이의 합은 1,000,000 이하입니다",
        ),
        || total_length(s) <= 1_000_000,
    );
}

fn total_length(s: &[String]) -> usize {
    s.iter().map(String::len).sum()
}

const EXAMPLES: &[Example] = &[(
    r#"["1110", "100111100", "0111111010"]"#,
    r#"["1101", "100110110", "0110110111"]"#,
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["111100"]"#,
            about: pick(
                "Cutting out one `110` makes another, and then nothing is left.",
                "`110`을 하나 뽑으면 새 `110`이 생기고, 그것까지 뽑으면 아무것도 남지 않습니다.",
            ),
        },
        Trap {
            input: r#"["11001"]"#,
            about: pick(
                "Without its `110`, the string ends in a single 1.",
                "`110`을 뽑고 남은 문자열이 1 하나로 끝납니다.",
            ),
        },
        Trap {
            input: r#"["110100"]"#,
            about: pick(
                "Without its `110`, the string has two 0s and ends in one of them.",
                "`110`을 뽑고 남은 문자열에 0이 두 개 있고, 0으로 끝납니다.",
            ),
        },
        Trap {
            input: r#"["1", "11", "0", "1011"]"#,
            about: pick(
                "No string has a `110`, and some are shorter than three digits.",
                "`110`이 있는 문자열이 없고, 세 글자보다 짧은 문자열도 있습니다.",
            ),
        },
    ]
}

/// Here n is the total length.
fn random(n: usize, rng: &mut Rng) -> Input {
    let (mut s, mut left) = (Vec::new(), n);
    while left > 0 {
        let length = if rng.one_in(3) {
            rng.usize(1..=left)
        } else {
            left
        };
        // With two 1s for each 0, the most can be cut.
        let digits = rng.one_of(&["01", "011", "011", "0111"]);
        s.push(rng.word(length, digits));
        left -= length;
    }
    s
}

/// There is only one `110` at a time, and it is far from both ends.
fn nested(n: usize, _: &mut Rng) -> Input {
    vec!["1".repeat(n - n / 3) + &"0".repeat(n / 3)]
}

/// A long start that stays, which a search from the front must pass for each `110`.
fn zeros_first(n: usize, _: &mut Rng) -> Input {
    vec!["0".repeat(n - n / 6 * 3) + &"110".repeat(n / 6)]
}

/// Many strings, each long enough to have something to move.
fn many_short(n: usize, rng: &mut Rng) -> Input {
    (0..n)
        .step_by(8)
        .map(|done| rng.word((n - done).min(8), "011"))
        .collect()
}

classic! {
    number: 77886;
    title: "110 옮기기";
    level: 3;
    solution(s: Vec<String>) -> Vec<String>;
    approaches: [every_move if total_length(s) <= 12, cut_with_a_stack];
    exam_exponent: Some(1);
    size: total_length(s), in 1..=1_000_000;
    size_name: pick("total length", "문자열 길이의 합");
    shapes: [nested, zeros_first, many_short];
}
