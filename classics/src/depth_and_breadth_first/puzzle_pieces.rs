//! # 84021 · 퍼즐 조각 채우기 · level 3
//!
//! In `game_board`, each group of joined 0s is a hole. In `table`, each group of
//! joined 1s is a piece. A piece may be turned but not flipped, and goes only into a
//! hole that it fills exactly. Return the most squares that can be filled.
//!
//! `game_board`에서 상하좌우로 이어진 0은 빈 공간 하나이고, `table`에서 이어진 1은 조각
//! 하나입니다. 조각은 돌릴 수 있지만 뒤집을 수는 없고, 꼭 맞는 빈 공간에만 넣습니다. 채울 수
//! 있는 칸의 최대 개수를 구합니다.

use std::collections::HashMap;

use crate::prelude::*;

/// The rows and columns of some squares, sorted.
type Squares = Vec<(usize, usize)>;

/// Turn the whole table four times, and slide each piece over each hole.
///
/// A piece fits if one and the same slide takes each of its squares to the hole's.
///
/// O(n⁴) time, O(n²) space.
fn turn_the_table(game_board: &[Vec<usize>], table: &[Vec<usize>]) -> usize {
    let n = table.len();
    let mut holes = groups(game_board, 0);
    let mut table = table.to_vec();
    let mut filled = 0;
    for _ in 0..4 {
        for piece in groups(&table, 1) {
            let fits = |hole: &Squares| {
                let slide = |square: usize| {
                    (
                        n + hole[square].0 - piece[square].0,
                        n + hole[square].1 - piece[square].1,
                    )
                };
                hole.len() == piece.len()
                    && (0..piece.len()).all(|square| slide(square) == slide(0))
            };
            if let Some(hole) = holes.iter().position(fits) {
                filled += holes.swap_remove(hole).len();
                for (y, x) in piece {
                    table[y][x] = 0;
                }
            }
        }
        table = (0..n)
            .map(|y| (0..n).map(|x| table[n - 1 - x][y]).collect())
            .collect();
    }
    filled
}

/// Give each shape one standard form, and count the pieces of each.
///
/// Slid into the corner and sorted, a shape has four forms, one for each turn. The
/// least of them is the same wherever and however the shape lay. Pieces with the same
/// form can stand in for each other, so any hole may take any piece that fits.
///
/// O(n²) time, O(n²) space.
fn standard_forms(game_board: &[Vec<usize>], table: &[Vec<usize>]) -> usize {
    let mut pieces: HashMap<Squares, usize> = HashMap::new();
    for piece in groups(table, 1) {
        *pieces.entry(standard_form(piece)).or_default() += 1;
    }
    let mut filled = 0;
    for hole in groups(game_board, 0) {
        let squares = hole.len();
        if let Some(count @ 1..) = pieces.get_mut(&standard_form(hole)) {
            *count -= 1;
            filled += squares;
        }
    }
    filled
}

fn standard_form(mut shape: Squares) -> Squares {
    let forms = [(); 4].map(|()| {
        shape = turned(&shape);
        shape.clone()
    });
    forms.into_iter().min().expect("four forms")
}

/// After a quarter turn, and slid into the corner.
fn turned(shape: &Squares) -> Squares {
    let bottom = shape.iter().map(|&(y, _)| y).max().unwrap_or(0);
    let left = shape.iter().map(|&(_, x)| x).min().unwrap_or(0);
    let mut turned: Squares = shape.iter().map(|&(y, x)| (x - left, bottom - y)).collect();
    turned.sort_unstable();
    turned
}

/// The groups of joined squares that hold `value`, each found by one search.
fn groups(grid: &[Vec<usize>], value: usize) -> Vec<Squares> {
    let n = grid.len();
    let mut is_seen = vec![vec![false; n]; n];
    let mut groups = Vec::new();
    for start in 0..n * n {
        let mut group = Vec::new();
        let mut to_visit = vec![(start / n, start % n)];
        while let Some((y, x)) = to_visit.pop() {
            if y < n && x < n && grid[y][x] == value && !is_seen[y][x] {
                is_seen[y][x] = true;
                group.push((y, x));
                to_visit.extend(around(y, x));
            }
        }
        if !group.is_empty() {
            group.sort_unstable();
            groups.push(group);
        }
    }
    groups
}

/// A step back from 0 wraps round to a huge index, which is off the grid too.
fn around(y: usize, x: usize) -> [(usize, usize); 4] {
    [
        (y + 1, x),
        (y, x + 1),
        (y.wrapping_sub(1), x),
        (y, x.wrapping_sub(1)),
    ]
}

fn rules(check: &mut Rules, game_board: &[Vec<usize>], table: &[Vec<usize>]) {
    let n = game_board.len();
    check.length("game_board", n, 3..=50);
    check.promise(
        "game_board and table are squares of one size",
        "game_board와 table은 크기가 같은 정사각형입니다",
        || table.len() == n && game_board.iter().chain(table).all(|row| row.len() == n),
    );
    check.each("game_board[i][j]", game_board.iter().flatten(), 0..=1);
    check.each("table[i][j]", table.iter().flatten(), 0..=1);
    check.promise(
        "there is a hole and a piece, and none has more than 6 squares",
        "빈 공간과 조각은 하나 이상 있고, 크기는 모두 6칸 이하입니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: "[[0,1,0], [1,1,1], [1,1,1]], [[1,0,0], [0,0,0], [0,0,0]]",
        english: "One piece fits two holes, but can fill only one.",
        korean: "조각 하나가 두 빈 공간에 모두 맞지만 한 곳에만 넣을 수 있습니다.",
    },
    Trap {
        input: "[[0,1,1], [1,1,1], [1,1,1]], [[1,0,1], [0,0,0], [0,0,0]]",
        english: "Two pieces fit one hole, which can be filled only once.",
        korean: "두 조각이 한 빈 공간에 모두 맞지만 빈 공간은 한 번만 채울 수 있습니다.",
    },
    Trap {
        input: "[[0,0,0], [1,0,1], [1,1,1]], [[1,1,1], [1,0,0], [0,0,0]]",
        english: "The hole and the piece have as many squares and the same outer box, but differ in shape.",
        korean: "빈 공간과 조각은 칸 수도, 감싸는 직사각형도 같지만 모양이 다릅니다.",
    },
];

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
    solution(game_board: Vec<Vec<usize>>, table: Vec<Vec<usize>>) -> usize;
    approaches: [turn_the_table, standard_forms];
    size: table.len(), in 3..=50;
    shapes: [chessboard];
    timed_up_to: 20;
    draws: |n| if n <= 7 { 200 } else { 20 };
}
