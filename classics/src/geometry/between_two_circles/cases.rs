//! The rules of the input, and the inputs that solutions are tried on.

use super::{column_by_column, every_point, falling_heights};
use crate::prelude::*;

fn rules(check: &mut Rules, r1: usize, r2: usize) {
    check.value("r2", r2, 2..=1_000_000);
    check.value("r1", r1, up_to("r2 - 1", 1..=r2.saturating_sub(1)));
}

const EXAMPLES: &[Example] = &[("2, 3", "20")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "5, 6",
            about: pick(
                "The inner circle passes through points that are off the axes, such as (3, 4).",
                "안쪽 원이 (3, 4)처럼 축 위에 있지 않은 정수 점을 지납니다.",
            ),
        },
        Trap {
            input: "49999, 50000",
            about: pick(
                "The squares of the radii do not fit in an `int`.",
                "반지름의 제곱이 int 범위를 넘습니다.",
            ),
        },
        Trap {
            input: "1, 5",
            about: pick(
                "The outer circle passes through (3, 4), and only the origin is inside the inner one.",
                "바깥 원이 (3, 4)를 지나고, 안쪽 원의 내부에는 원점만 있습니다.",
            ),
        },
        Trap {
            input: "1, 30000",
            about: pick(
                "The squares of the radii fit in an `int`, but the answer does not.",
                "반지름의 제곱은 int 범위 안이지만 답은 int 범위를 넘습니다.",
            ),
        },
    ]
}

fn random(r2: usize, rng: &mut Rng) -> Input {
    (rng.usize(1..r2), r2)
}

/// The largest answer.
fn widest_ring(r2: usize, _: &mut Rng) -> Input {
    (1, r2)
}

/// Nearly every column meets both circles, and both radii are large.
fn thinnest_ring(r2: usize, _: &mut Rng) -> Input {
    (r2 - 1, r2)
}

classic! {
    number: 181_187;
    title: "두 원 사이의 정수 쌍";
    level: 2;
    solution(r1: usize, r2: usize) -> u64;
    approaches: [every_point if r2 <= 1000, falling_heights, column_by_column];
    exam_exponent: Some(1);
    size: r2, in 2..=1_000_000;
    shapes: [widest_ring, thinnest_ring];
}
