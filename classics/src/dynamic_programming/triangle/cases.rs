//! The rules of the input, and the inputs that solutions are tried on.

use super::{bottom_up, every_path, top_down};
use crate::prelude::*;

fn rules(check: &mut Rules, triangle: &[Vec<usize>]) {
    check.length("triangle", triangle.len(), 1..=500);
    check.promise(
        pick(
            "row i has i + 1 numbers",
            "i번 행에는 수가 i + 1개 있습니다",
        ),
        || {
            triangle
                .iter()
                .zip(1..)
                .all(|(row, length)| row.len() == length)
        },
    );
    check.each("triangle[i][j]", triangle.iter().flatten(), 0..=9999);
}

const EXAMPLES: &[Example] = &[(
    "[[7], [3, 8], [8, 1, 0], [2, 7, 4, 4], [4, 5, 2, 6, 5]]",
    "30",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[5]]",
            about: pick(
                "There is only one row, so the top is also the bottom.",
                "행이 하나뿐이어서 꼭대기가 곧 바닥입니다.",
            ),
        },
        Trap {
            input: "[[1], [2, 1], [1, 1, 9]]",
            about: pick(
                "The best path takes the smaller number first, and runs along the right edge.",
                "가장 좋은 경로는 처음에 작은 수를 고르고 오른쪽 가장자리를 따라갑니다.",
            ),
        },
        Trap {
            input: "[[0], [0, 9], [8, 0, 0]]",
            about: pick(
                "The largest numbers of two rows are at opposite ends, so no path has both.",
                "두 행의 최댓값이 서로 반대쪽 끝에 있어서 한 경로로 이어지지 않습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 9999);
    (1..=n)
        .map(|length| rng.list(length, 0..=highest))
        .collect()
}

/// A table of results that uses 0 for *not yet known* never remembers anything.
fn all_zero(n: usize, _: &mut Rng) -> Input {
    (1..=n).map(|length| vec![0; length]).collect()
}

/// The largest answer that there can be.
fn all_highest(n: usize, _: &mut Rng) -> Input {
    (1..=n).map(|length| vec![9999; length]).collect()
}

classic! {
    number: 43105;
    title: "정수 삼각형";
    level: 3;
    has_efficiency_tests: true;
    solution(triangle: Vec<Vec<usize>>) -> usize;
    approaches: [every_path if triangle.len() <= 12, top_down, bottom_up];
    exam_exponent: Some(2);
    size: triangle.len(), in 1..=500;
    shapes: [all_zero, all_highest];
    timed_up_to: 100;
}
