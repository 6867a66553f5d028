//! The rules of the input, and the inputs that solutions are tried on.

use super::{by_last_jump, choose_the_long_jumps};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=2000);
}

const EXAMPLES: &[Example] = &[("4", "5"), ("3", "3")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "1",
            about: pick(
                "There is only one square, so a jump of two does not fit.",
                "칸이 하나뿐이어서 두 칸을 뛸 수 없습니다.",
            ),
        },
        Trap {
            input: "92",
            about: pick(
                "Before its remainder is taken, this is the first count that does not fit in a `long`.",
                "나머지를 구하기 전의 방법의 수가 처음으로 `long` 범위를 넘습니다.",
            ),
        },
    ]
}

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

fn every_length() -> Vec<Input> {
    (1..=2000).collect()
}

classic! {
    number: 12914;
    title: "멀리 뛰기";
    level: 2;
    solution(n: usize) -> usize;
    approaches: [choose_the_long_jumps if n <= 500, by_last_jump];
    exam_exponent: Some(1);
    size: n, in 1..=2000;
    shapes: [];
    every_input: every_length;
}
