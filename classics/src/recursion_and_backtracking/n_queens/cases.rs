//! The rules of the input, and the inputs that solutions are tried on.

use super::{bit_masks, every_permutation, mark_the_lines};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=12);
}

const EXAMPLES: &[Example] = &[("4", "2")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "1",
            about: pick(
                "The board has one square, so the first queen is also the last.",
                "칸이 하나뿐이어서 첫 퀸이 곧 마지막 퀸입니다.",
            ),
        },
        Trap {
            input: "3",
            about: pick(
                "There is no way to place the queens, so the answer is 0.",
                "퀸을 놓을 방법이 없으므로 답은 0입니다.",
            ),
        },
        Trap {
            input: "5",
            about: pick(
                "The side is odd, so the middle column is its own mirror image.",
                "한 변이 홀수여서 가운데 열은 좌우를 뒤집어도 제자리입니다.",
            ),
        },
    ]
}

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    number: 12952;
    title: "N-Queen";
    level: 2;
    solution(n: usize) -> usize;
    approaches: [every_permutation if n <= 9, bit_masks, mark_the_lines];
    exam_exponent: None;
    size: n, in 1..=12;
    shapes: [];
    timed_up_to: 11;
    draws: |_| 1;
}
