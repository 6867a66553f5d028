//! # 43105 · 정수 삼각형 · level 3 · efficiency tests
//!
//! Row r of `triangle` has r + 1 numbers. A path starts at the top and goes down to
//! the bottom row, each time to one of the two numbers just below. Return the
//! largest sum of the numbers on a path.
//!
//! `triangle`의 r번 행에는 수가 r + 1개 있습니다. 꼭대기에서 출발해 바로 아래의 두 수 중
//! 하나로 내려가며 바닥까지 갈 때, 지나온 수의 합의 최댓값을 구합니다.

use crate::prelude::*;

/// Walk every path, with one bit for each choice of left or right.
///
/// O(2ⁿ · n) time, O(1) space.
fn every_path(triangle: &[Vec<usize>]) -> usize {
    let sum_along = |choices: usize| {
        let (mut place, mut sum) = (0, 0);
        for (depth, row) in triangle.iter().enumerate() {
            sum += row[place];
            place += choices >> depth & 1;
        }
        sum
    };
    (0..1 << (triangle.len() - 1))
        .map(sum_along)
        .max()
        .unwrap_or(0)
}

/// Work upwards, keeping the best sum from each place to the bottom.
///
/// The best way on from a place does not depend on how one got there. It is the
/// place's own number, plus the better of the two ways on from just below. Going
/// upwards, every place has both of those, so the edges need no special care.
///
/// O(n²) time, O(n) space.
fn bottom_up(triangle: &[Vec<usize>]) -> usize {
    let mut best = vec![0; triangle.len() + 1];
    for row in triangle.iter().rev() {
        for (place, number) in row.iter().enumerate() {
            best[place] = number + best[place].max(best[place + 1]);
        }
    }
    best[0]
}

fn rules(check: &mut Rules, triangle: &[Vec<usize>]) {
    check.length("triangle", triangle.len(), 1..=500);
    check.promise(
        "row i has i + 1 numbers",
        "i번 행에는 수가 i + 1개 있습니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: "[[5]]",
        english: "There is only one row, so the top is also the bottom.",
        korean: "행이 하나뿐이어서 꼭대기가 곧 바닥입니다.",
    },
    Trap {
        input: "[[1], [2, 1], [1, 1, 9]]",
        english: "The best path takes the smaller number first, and runs along the right edge.",
        korean: "가장 좋은 경로는 처음에 작은 수를 고르고 오른쪽 가장자리를 따라갑니다.",
    },
    Trap {
        input: "[[0], [0, 9], [8, 0, 0]]",
        english: "The largest numbers of two rows are at opposite ends, so no path has both.",
        korean: "두 행의 최댓값이 서로 반대쪽 끝에 있어서 한 경로로 이어지지 않습니다.",
    },
];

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
    solution(triangle: Vec<Vec<usize>>) -> usize;
    approaches: [every_path if triangle.len() <= 12, bottom_up];
    size: triangle.len(), in 1..=500;
    shapes: [all_zero, all_highest];
    timed_up_to: 100;
}
