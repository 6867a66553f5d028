//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_upwards, move_the_ones};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=1_000_000);
}

const EXAMPLES: &[Example] = &[("78", "83"), ("15", "23")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "6",
            about: pick(
                "110 has all its ones in front, so the answer 1001 needs one more digit.",
                "110은 1이 모두 앞에 몰려 있어서 답인 1001은 한 자리 더 깁니다.",
            ),
        },
        Trap {
            input: "1",
            about: pick(
                "The answer is as far away as it can be, at twice `n`.",
                "답이 가장 멀리 있는 경우로, `n`의 두 배입니다.",
            ),
        },
        Trap {
            input: "999999",
            about: pick(
                "The limit of a million is for `n`, and the answer may pass it.",
                "1,000,000이라는 제한은 `n`에 대한 것이고, 답은 그보다 클 수 있습니다.",
            ),
        },
        Trap {
            input: "524288",
            about: pick(
                "The answer is 2^20, which is the farthest to count, and has 21 binary digits.",
                "답이 2^20이어서 가장 오래 세어야 하고, 이진수로 21자리가 됩니다.",
            ),
        },
    ]
}

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    number: 12911;
    title: "다음 큰 숫자";
    level: 2;
    has_efficiency_tests: true;
    solution(n: usize) -> usize;
    approaches: [move_the_ones, count_upwards];
    exam_exponent: Some(1);
    size: n, in 1..=1_000_000;
    shapes: [];
}
