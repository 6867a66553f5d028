//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_square, sides_by_corner};
use crate::prelude::*;

fn rules(check: &mut Rules, board: &[Vec<usize>]) {
    check.length("board", board.len(), 1..=1000);
    check.lengths("board[i]", board.iter().map(Vec::len), 1..=1000);
    check.each("board[i][j]", board.iter().flatten(), 0..=1);
    check.promise(
        pick("board is a rectangle", "board는 직사각형입니다"),
        || board.iter().all(|row| row.len() == board[0].len()),
    );
}

const EXAMPLES: &[Example] = &[
    (
        "[[0, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [0, 0, 1, 0]]",
        "9",
    ),
    ("[[0, 0, 1, 1], [1, 1, 1, 1]]", "4"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[1]]",
            about: pick(
                "The board is a single cell, which is a square itself.",
                "표가 한 칸뿐이고, 그 칸이 곧 정사각형입니다.",
            ),
        },
        Trap {
            input: "[[0, 0], [0, 0]]",
            about: pick("There is no 1 at all.", "1이 하나도 없습니다."),
        },
        Trap {
            input: "[[0, 1], [0, 0]]",
            about: pick(
                "The only 1 is in the first row.",
                "하나뿐인 1이 첫 행에 있습니다.",
            ),
        },
        Trap {
            input: "[[0, 1], [1, 1]]",
            about: pick(
                "A square of side 2 lacks only its top left cell.",
                "한 변이 2인 정사각형에서 왼쪽 위 칸만 0입니다.",
            ),
        },
    ]
}

/// Here n is the longer side.
fn random(n: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(1..=n).max(rng.usize(1..=n));
    let (height, width) = rng.either_order(n, other);
    let percent_of_ones = rng.one_of(&[10, 50, 75, 85, 90, 98]);
    let mut cell = || usize::from(rng.usize(..100) < percent_of_ones);
    (0..height)
        .map(|_| (0..width).map(|_| cell()).collect())
        .collect()
}

/// The largest answer, and the most work for a square that grows from each cell.
fn all_ones(n: usize, _: &mut Rng) -> Input {
    vec![vec![1; n]; n]
}

/// Every large square fails, but only at a cell that is well inside most of them.
fn hole_in_the_middle(n: usize, rng: &mut Rng) -> Input {
    let mut board = all_ones(n, rng);
    board[n / 2][n / 2] = 0;
    board
}

/// Whether there are several rows, and 1s only in the first row or the first column.
fn has_ones_only_on_the_edge(board: &[Vec<usize>]) -> bool {
    board.len() > 1
        && board[1..].iter().all(|row| !row[1..].contains(&1))
        && board.iter().any(|row| row.contains(&1))
}

classic! {
    number: 12905;
    title: "가장 큰 정사각형 찾기";
    level: 2;
    has_efficiency_tests: true;
    solution(board: Vec<Vec<usize>>) -> usize;
    approaches: [every_square if board.len().max(board[0].len()) <= 50, sides_by_corner];
    exam_exponent: Some(2);
    size: board.len().max(board[0].len()), in 1..=1000;
    size_name: pick("longer side", "긴 변의 길이");
    shapes: [all_ones, hole_in_the_middle];
    timed_up_to: 100;
    draws: |n| if n <= 12 { 150 } else { 300 / n };
    untested_by_site: has_ones_only_on_the_edge(board);
}
