//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_set, two_streets};
use crate::prelude::*;

fn rules(check: &mut Rules, money: &[usize]) {
    check.length("money", money.len(), 3..=1_000_000);
    check.each("money[i]", money, 0..=1000);
}

const EXAMPLES: &[Example] = &[("[1, 2, 3, 1]", "4")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[2, 1, 2]",
            about: pick(
                "The first and the last house are neighbours too.",
                "첫 집과 마지막 집도 서로 이웃입니다.",
            ),
        },
        Trap {
            input: "[5, 1, 1, 5, 1, 1]",
            about: pick(
                "The best plan spares two houses in a row.",
                "두 집을 연달아 건너뛰는 것이 가장 좋습니다.",
            ),
        },
        Trap {
            input: "[1, 1, 5, 1, 5]",
            about: pick(
                "The best plan spares both of the first two houses.",
                "첫째 집과 둘째 집을 모두 건너뛰는 것이 가장 좋습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let most = rng.ceiling(n, 1000);
    rng.list(n, 0..=most)
}

/// The largest answer that there can be.
fn all_rich(n: usize, _: &mut Rng) -> Input {
    vec![1000; n]
}

classic! {
    number: 42897;
    title: "도둑질";
    level: 4;
    has_efficiency_tests: true;
    solution(money: Vec<usize>) -> usize;
    approaches: [every_set if money.len() <= 12, two_streets];
    exam_exponent: Some(1);
    size: money.len(), in 3..=1_000_000;
    shapes: [all_rich];
}
