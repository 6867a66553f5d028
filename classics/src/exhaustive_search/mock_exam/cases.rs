//! The rules of the input, and the inputs that solutions are tried on.

use super::{cycle_patterns, guess_by_formula};
use crate::prelude::*;

fn rules(check: &mut Rules, answers: &[usize]) {
    check.length("answers", answers.len(), 0..=10_000);
    check.each("answers[i]", answers, 1..=5);
}

const EXAMPLES: &[Example] = &[("[1, 2, 3, 4, 5]", "[1]"), ("[1, 3, 2, 4, 2]", "[1, 2, 3]")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[2, 3]",
            about: pick(
                "Two of the three students tie for the highest score.",
                "세 명 중 두 명이 공동 1등입니다.",
            ),
        },
        Trap {
            input: "[5]",
            about: pick(
                "Nobody is right, so all three tie with a score of 0.",
                "아무도 맞히지 못해서 세 명 모두 0점으로 공동 1등입니다.",
            ),
        },
        Trap {
            input: "[5, 5, 5, 5, 4, 5, 5, 1, 2, 1, 3, 3]",
            about: pick(
                "The exam is longer than any pattern, and each starts over at its own length.",
                "문제 수가 어느 패턴의 길이보다도 많고, 패턴마다 반복되는 주기가 다릅니다.",
            ),
        },
        Trap {
            input: "[]",
            about: pick(
                "There are no questions, so all three tie with a score of 0.",
                "문제가 하나도 없어서 세 명 모두 0점으로 공동 1등입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    rng.list(n, 1..=5)
}

/// All three score alike, and too high for Java's `==` on `Integer`.
fn high_tie(n: usize, _: &mut Rng) -> Input {
    // Every pattern comes round in 40 questions, and in these each student scores 2.
    let answers = "1324231112414213121141421311114142141111";
    let digits = answers.bytes().map(|digit| usize::from(digit - b'0'));
    digits.cycle().take(n).collect()
}

classic! {
    number: 42840;
    title: "모의고사";
    level: 1;
    solution(answers: Vec<usize>) -> Vec<usize>;
    approaches: [guess_by_formula, cycle_patterns];
    exam_exponent: Some(1);
    size: answers.len(), in 1..=10_000;
    shapes: [high_tie];
}
