//! The rules of the input, and the inputs that solutions are tried on.

use super::{Squares, around, groups, standard_forms, turn_the_table, turned};
use crate::prelude::*;

fn rules(check: &mut Rules, game_board: &[Vec<usize>], table: &[Vec<usize>]) {
    let n = game_board.len();
    check.length("game_board", n, 3..=50);
    check.promise(
        pick(
            "game_board and table are squares of one size",
            "game_board와 table은 크기가 같은 정사각형입니다",
        ),
        || table.len() == n && game_board.iter().chain(table).all(|row| row.len() == n),
    );
    check.each("game_board[i][j]", game_board.iter().flatten(), 0..=1);
    check.each("table[i][j]", table.iter().flatten(), 0..=1);
    check.promise(
        pick(
            "there is a hole and a piece, and none has more than 6 squares",
            "빈 공간과 조각은 하나 이상 있고, 크기는 모두 6칸 이하입니다",
        ),
        || {
            [groups(game_board, 0), groups(table, 1)]
                .iter()
                .all(|shapes| !shapes.is_empty() && shapes.iter().all(|shape| shape.len() <= 6))
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        "[[1,1,0,0,1,0], [0,0,1,0,1,0], [0,1,1,0,0,1], [1,1,0,1,1,1], [1,0,0,0,1,0], [0,1,1,1,0,0]], \
         [[1,0,0,1,1,0], [1,0,1,0,1,0], [0,1,1,0,1,1], [0,0,1,0,0,0], [1,1,0,1,1,0], [0,1,0,0,0,0]]",
        "14",
    ),
    (
        "[[0,0,0], [1,1,0], [1,1,1]], [[1,1,1], [1,0,0], [0,0,0]]",
        "0",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[0,1,0], [1,1,1], [1,1,1]], [[1,0,0], [0,0,0], [0,0,0]]",
            about: pick(
                "One piece fits two holes, but can fill only one.",
                "조각 하나가 두 빈 공간에 모두 맞지만 한 곳에만 넣을 수 있습니다.",
            ),
        },
        Trap {
            input: "[[0,1,1], [1,1,1], [1,1,1]], [[1,0,1], [0,0,0], [0,0,0]]",
            about: pick(
                "Two pieces fit one hole, which can be filled only once.",
                "두 조각이 한 빈 공간에 모두 맞지만 빈 공간은 한 번만 채울 수 있습니다.",
            ),
        },
        Trap {
            input: "[[0,0,0], [1,0,1], [1,1,1]], [[1,1,1], [1,0,0], [0,0,0]]",
            about: pick(
                "The hole and the piece have as many squares and the same outer box, but differ in shape.",
                "빈 공간과 조각은 칸 수도, 감싸는 직사각형도 같지만 모양이 다릅니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let mut holes = vec![vec![0; n]; n];
    let mut table = holes.clone();
    for _ in 0..rng.usize(1..=n * n / 3) {
        let mut shape = vec![(5, 5)];
        for _ in 0..rng.usize(0..=if n < 5 { 6 } else { 12 }) {
            let (y, x) = rng.one_of(&shape);
            let next = rng.one_of(&around(y, x));
            if shape.len() < 6 && !shape.contains(&next) {
                shape.push(next);
            }
        }
        if n >= 6 && rng.one_in(20) {
            // The longest piece, which hardly ever grows by chance.
            shape = (0..6).map(|x| (0, x)).collect();
        }
        place(&shape, &mut holes, rng);
        if rng.one_in(3) {
            // Its mirror image.
            shape = shape.iter().map(|&(y, x)| (x, y)).collect();
        }
        place(&shape, &mut table, rng);
    }
    if groups(&holes, 1).is_empty() || groups(&table, 1).is_empty() {
        return random(n, rng);
    }
    let game_board = holes
        .iter()
        .map(|row| row.iter().map(|hole| 1 - hole).collect())
        .collect();
    (game_board, table)
}

/// Puts a shape down somewhere, turned at random, unless it would touch another.
fn place(shape: &Squares, grid: &mut [Vec<usize>], rng: &mut Rng) {
    let n = grid.len();
    let shape = (0..rng.usize(..4)).fold(turned(shape), |shape, _| turned(&shape));
    for _ in 0..10 {
        let (down, right) = (rng.usize(..n), rng.usize(..n));
        let squares: Squares = shape.iter().map(|&(y, x)| (y + down, x + right)).collect();
        let is_taken = |(y, x): (usize, usize)| y < n && x < n && grid[y][x] == 1;
        if squares.iter().all(|&(y, x)| {
            y < n && x < n && !is_taken((y, x)) && !around(y, x).into_iter().any(is_taken)
        }) {
            for (y, x) in squares {
                grid[y][x] = 1;
            }
            return;
        }
    }
}

/// The most holes and pieces that there can be.
fn chessboard(n: usize, _: &mut Rng) -> Input {
    let grid: Vec<Vec<usize>> = (0..n)
        .map(|y| (0..n).map(|x| (x + y) % 2).collect())
        .collect();
    (grid.clone(), grid)
}

classic! {
    number: 84021;
    title: "퍼즐 조각 채우기";
    level: 3;
    solution(game_board: Vec<Vec<usize>>, table: Vec<Vec<usize>>) -> usize;
    approaches: [turn_the_table, standard_forms];
    exam_exponent: Some(2);
    size: table.len(), in 3..=50;
    shapes: [chessboard];
    timed_up_to: 20;
    draws: |n| if n <= 7 { 200 } else { 20 };
}
