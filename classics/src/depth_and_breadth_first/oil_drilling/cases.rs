//! The rules of the input, and the inputs that solutions are tried on.

use super::{drill_every_column, each_pool_once, union_find};
use crate::prelude::*;

fn rules(check: &mut Rules, land: &[Vec<usize>]) {
    check.length("land", land.len(), 1..=500);
    check.lengths("land[i]", land.iter().map(Vec::len), 1..=500);
    check.promise(
        pick("land is a rectangle", "land는 직사각형입니다"),
        || land.iter().all(|row| row.len() == land[0].len()),
    );
    check.each("land[i][j]", land.iter().flatten(), 0..=1);
}

const EXAMPLES: &[Example] = &[
    (
        "[[0, 0, 0, 1, 1, 1, 0, 0], [0, 0, 0, 0, 1, 1, 0, 0], [1, 1, 0, 0, 0, 1, 1, 0], [1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 0, 1, 1]]",
        "9",
    ),
    (
        "[[1, 0, 1, 0, 1, 1], [1, 0, 1, 0, 0, 0], [1, 0, 1, 0, 0, 1], [1, 0, 0, 1, 0, 0], [1, 0, 0, 1, 0, 1], [1, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1]]",
        "16",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[1, 1], [0, 1], [1, 1]]",
            about: pick(
                "A pipe in the first column leaves a pool, and enters the same pool again further down.",
                "첫 열의 시추관이 한 덩어리를 빠져나왔다가 아래에서 같은 덩어리를 다시 지납니다.",
            ),
        },
        Trap {
            input: "[[1], [0], [1]]",
            about: pick(
                "The only column has two different pools of the same size.",
                "하나뿐인 열에 크기가 같은 덩어리가 두 개 있습니다.",
            ),
        },
        Trap {
            input: "[[1, 0, 1], [0, 0, 1], [1, 1, 1]]",
            about: pick(
                "The large pool reaches further left at the bottom than at the top, and passes under the small one.",
                "큰 덩어리가 아래쪽에서 왼쪽으로 뻗어 작은 덩어리 밑을 지납니다.",
            ),
        },
        Trap {
            input: "[[0]]",
            about: pick("There is no oil at all.", "석유가 전혀 없습니다."),
        },
    ]
}

/// Here n is the longer side.
fn random(n: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(1..=n);
    let (height, width) = rng.either_order(n, other);
    // Pools wind the most when a little over half of the land is oil.
    let tenths = rng.one_of(&[2, 4, 5, 6, 6, 8]);
    let row = |_| {
        (0..width)
            .map(|_| usize::from(rng.usize(..10) < tenths))
            .collect()
    };
    (0..height).map(row).collect()
}

/// The largest answer and the deepest search, from a pool that every column strikes.
fn all_oil(n: usize, _: &mut Rng) -> Input {
    vec![vec![1; n]; n]
}

/// The most pools.
fn chessboard(n: usize, _: &mut Rng) -> Input {
    (0..n)
        .map(|y| (0..n).map(|x| (y + x + 1) % 2).collect())
        .collect()
}

classic! {
    number: 250_136;
    title: "[PCCP 기출문제] 2번 / 석유 시추";
    level: 2;
    has_efficiency_tests: true;
    solution(land: Vec<Vec<usize>>) -> usize;
    approaches: [drill_every_column if land[0].len() <= 100, union_find, each_pool_once];
    exam_exponent: Some(2);
    size: land.len().max(land[0].len()), in 1..=500;
    size_name: pick("longer side", "긴 변의 길이");
    shapes: [all_oil, chessboard];
    timed_up_to: 100;
    draws: |n| if n <= 12 { 200 } else { 5 };
}
