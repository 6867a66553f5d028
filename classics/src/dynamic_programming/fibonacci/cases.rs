//! The rules of the input, and the inputs that solutions are tried on.

use super::{by_definition, last_two, whole_table};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 2..=100_000);
}

const EXAMPLES: &[Example] = &[("3", "2"), ("5", "5")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "31",
            about: pick(
                "This is the first Fibonacci number above 1234567.",
                "처음으로 1234567을 넘는 피보나치 수입니다.",
            ),
        },
        Trap {
            input: "2",
            about: pick(
                "The smallest input needs just one addition.",
                "가장 작은 입력이어서 덧셈을 한 번만 합니다.",
            ),
        },
        Trap {
            input: "93",
            about: pick(
                "F(93) is the first Fibonacci number that does not fit in a `long`.",
                "F(93)은 처음으로 `long` 범위를 넘는 피보나치 수입니다.",
            ),
        },
        Trap {
            input: "100000",
            about: pick(
                "This is the largest input, and F(0) to F(100000) are 100,001 numbers.",
                "가장 큰 입력이고, F(0)부터 F(100000)까지는 100,001개입니다.",
            ),
        },
    ]
}

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    number: 12945;
    title: "피보나치 수";
    level: 2;
    solution(n: usize) -> usize;
    approaches: [by_definition if n <= 33, whole_table, last_two];
    exam_exponent: Some(1);
    size: n, in 2..=100_000;
    shapes: [];
}
