//! The rules of the input, and the inputs that solutions are tried on.

use super::{shrinking_runs, turn_when_blocked};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=1000);
}

const EXAMPLES: &[Example] = &[
    ("4", "[1, 2, 9, 3, 10, 8, 4, 5, 6, 7]"),
    ("5", "[1, 2, 12, 3, 13, 11, 4, 14, 15, 10, 5, 6, 7, 8, 9]"),
    (
        "6",
        "[1, 2, 15, 3, 16, 14, 4, 17, 21, 13, 5, 18, 19, 20, 12, 6, 7, 8, 9, 10, 11]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "1",
            about: pick(
                "The triangle is a single square, with nowhere to move.",
                "삼각형이 한 칸뿐이라 움직일 곳이 없습니다.",
            ),
        },
        Trap {
            input: "2",
            about: pick(
                "The spiral ends on the bottom row, and never goes up.",
                "위로 올라가는 일 없이 맨 아래 행에서 끝납니다.",
            ),
        },
        Trap {
            input: "7",
            about: pick(
                "After two full rounds, one square is left in the middle.",
                "두 바퀴를 돌고 나면 가운데에 한 칸이 남습니다.",
            ),
        },
    ]
}

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    number: 68645;
    title: "삼각 달팽이";
    level: 2;
    solution(n: usize) -> Vec<usize>;
    approaches: [turn_when_blocked, shrinking_runs];
    exam_exponent: Some(2);
    size: n, in 1..=1000;
    shapes: [];
    timed_up_to: 100;
    draws: |_| 1;
}
