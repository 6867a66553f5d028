//! The rules of the input, and the inputs that solutions are tried on.

use super::{move_the_tower, smallest_disc_in_turn};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=15);
}

const EXAMPLES: &[Example] = &[("2", "[[1, 2], [1, 3], [2, 3]]")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "3",
            about: pick(
                "Two discs go to peg 2 first, so for a while peg 3 is the spare.",
                "원판 두 개를 먼저 2번 기둥으로 옮기므로, 그동안은 3번이 보조 기둥입니다.",
            ),
        },
        Trap {
            input: "1",
            about: pick(
                "There is only one disc, which goes straight to peg 3.",
                "원판이 하나뿐이어서 곧바로 3번 기둥으로 옮깁니다.",
            ),
        },
    ]
}

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

fn every_tower() -> Vec<Input> {
    (1..=15).collect()
}

classic! {
    number: 12946;
    title: "하노이의 탑";
    level: 2;
    solution(n: usize) -> Vec<[usize; 2]>;
    approaches: [smallest_disc_in_turn, move_the_tower];
    exam_exponent: None;
    size: n, in 1..=15;
    shapes: [];
    draws: |_| 0;
    every_input: every_tower;
}
