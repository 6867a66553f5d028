//! The rules of the input, and the inputs that solutions are tried on.

use super::{column_by_column, every_point, walk_the_edge};
use crate::prelude::*;

fn rules(check: &mut Rules, k: usize, d: usize) {
    check.value("k", k, 1..=1_000_000);
    check.value("d", d, 1..=1_000_000);
}

const EXAMPLES: &[Example] = &[("2, 4", "6"), ("1, 5", "26")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "50000, 100000",
            about: pick(
                "There are only a few points, but the squares of their coordinates do not fit in an `int`.",
                "점은 몇 개뿐이지만 좌표의 제곱이 int 범위를 넘습니다.",
            ),
        },
        Trap {
            input: "2, 3",
            about: pick(
                "`d` is no multiple of `k`, and (2, 2) is within it though (4, 0) is not.",
                "`d`가 `k`의 배수가 아니고, (2, 2)에는 점을 찍지만 (4, 0)에는 찍지 않습니다.",
            ),
        },
        Trap {
            input: "3, 2",
            about: pick(
                "`k` is greater than `d`, which leaves only the origin.",
                "`k`가 `d`보다 커서 원점에만 점을 찍습니다.",
            ),
        },
        Trap {
            input: "1, 60000",
            about: pick(
                "The answer does not fit in an `int`.",
                "답이 int 범위를 넘습니다.",
            ),
        },
    ]
}

fn random(d: usize, rng: &mut Rng) -> Input {
    let widest = rng.one_of(&[3, d.isqrt(), d.div_ceil(2), d, d + 2, 1_000_000]);
    (rng.usize(1..=widest.min(1_000_000)), d)
}

/// The most columns, and the largest answer.
fn closest_points(d: usize, _: &mut Rng) -> Input {
    (1, d)
}

/// A few points, of which some are exactly `d` away if that is a multiple of five.
fn five_steps(d: usize, _: &mut Rng) -> Input {
    (d.div_ceil(5), d)
}

classic! {
    number: 140_107;
    title: "점 찍기";
    level: 2;
    solution(k: usize, d: usize) -> u64;
    approaches: [every_point if d / k <= 1000, walk_the_edge, column_by_column];
    exam_exponent: Some(1);
    size: d, in 1..=1_000_000;
    shapes: [closest_points, five_steps];
}
