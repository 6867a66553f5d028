//! The rules of the input, and the inputs that solutions are tried on.

use super::{carry_one_number, from_a_copy};
use crate::prelude::*;

fn rules(check: &mut Rules, rows: usize, columns: usize, queries: &[[usize; 4]]) {
    check.value("rows", rows, 2..=100);
    check.value("columns", columns, 2..=100);
    check.length("queries", queries.len(), 1..=10_000);
    check.promise("1 ≤ queries[i][0] < queries[i][2] ≤ rows", || {
        queries
            .iter()
            .all(|&[top, _, bottom, _]| 1 <= top && top < bottom && bottom <= rows)
    });
    check.promise("1 ≤ queries[i][1] < queries[i][3] ≤ columns", || {
        queries
            .iter()
            .all(|&[_, left, _, right]| 1 <= left && left < right && right <= columns)
    });
}

const EXAMPLES: &[Example] = &[
    (
        "6, 6, [[2, 2, 5, 4], [3, 3, 6, 6], [5, 1, 6, 3]]",
        "[8, 10, 25]",
    ),
    (
        "3, 3, [[1, 1, 2, 2], [1, 2, 2, 3], [2, 1, 3, 2], [2, 2, 3, 3]]",
        "[1, 1, 5, 3]",
    ),
    ("100, 97, [[1, 1, 100, 97]]", "[1]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "3, 2, [[2, 1, 3, 2]]",
            about: pick(
                "The matrix is not square, and the query leaves out its first row.",
                "행렬이 정사각형이 아니고, 첫 행을 뺀 범위를 회전합니다.",
            ),
        },
        Trap {
            input: "2, 3, [[1, 1, 2, 2], [1, 2, 2, 3]]",
            about: pick(
                "The first query moves the smallest number onto the border of the second.",
                "첫 회전으로 가장 작은 수가 두 번째 회전의 테두리에 들어옵니다.",
            ),
        },
        Trap {
            input: "3, 3, [[1, 1, 2, 2], [1, 1, 2, 2], [1, 1, 3, 3]]",
            about: pick(
                "At the last query the smallest number is inside the rectangle, and does not move.",
                "마지막 회전에서 가장 작은 수는 직사각형 안쪽에 있어서 움직이지 않습니다.",
            ),
        },
        Trap {
            input: "100, 100, [[99, 99, 100, 100]]",
            about: pick(
                "The query is in the last corner of the largest matrix, where even the smallest number is 9,899.",
                "가장 큰 행렬의 오른쪽 아래를 회전하므로 최솟값도 9,899나 됩니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // In a small matrix the borders overlap, so a misplaced number soon shows.
    let longest = if n > 100 {
        100
    } else {
        rng.one_of(&[3, 4, 4, 6, 6, 10, 20, 100])
    };
    let (rows, columns) = (rng.usize(2..=longest), rng.usize(2..=longest));
    let query = |_| {
        let (down, across) = (rng.ascending(2, 1..=rows), rng.ascending(2, 1..=columns));
        [down[0], across[0], down[1], across[1]]
    };
    (rows, columns, (0..n).map(query).collect())
}

/// Every border is nearly as long as a border can be.
fn long_borders(n: usize, rng: &mut Rng) -> Input {
    let query = |_| [1..=5, 1..=5, 96..=100, 96..=100].map(|lines| rng.usize(lines));
    (100, 100, (0..n).map(query).collect())
}

/// Brings the four largest numbers into one 2 × 2 block, for the largest answer, 9,997.
fn largest_together(n: usize, _: &mut Rng) -> Input {
    // Two turns fold the last four numbers of the bottom row round the border's left corner.
    let mut queries = vec![[99, 97, 100, 100]; 2];
    queries.resize(n, [99, 97, 100, 98]);
    (100, 100, queries)
}

classic! {
    number: 77485;
    title: "행렬 테두리 회전하기";
    level: 2;
    solution(rows: usize, columns: usize, queries: Vec<[usize; 4]>) -> Vec<usize>;
    approaches: [from_a_copy if queries.len() <= 100, carry_one_number];
    exam_exponent: Some(1);
    size: queries.len(), in 1..=10_000;
    shapes: [long_borders, largest_together];
    timed_up_to: 100;
    draws: |n| if n <= 12 { 100 } else { 10 };
}
