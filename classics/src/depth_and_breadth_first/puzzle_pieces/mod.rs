//! # Puzzle pieces
//!
//! In `game_board`, each group of joined 0s is a hole. In `table`, each group of
//! joined 1s is a piece. A piece may be turned but not flipped, and goes only into a
//! hole that it fills exactly. Return the most squares that can be filled.
//!
//! ## Hints
//!
//! 1. The board is at most 50 by 50, and a piece has at most 6 squares. How can you tell
//!    that a piece and a hole have the same shape, when they lie in different places and
//!    face different ways?
//!
//! 2. Collect each shape's squares with a search. Slide them into the corner and sort them,
//!    for each of the four turns, and take the least of the four lists as the shape's name.
//!    Then count holes and pieces by name.
//!
//! ## Which to use
//!
//! Write `standard-forms`, where comparing shapes is one look-up in a map. `turn-the-table`
//! compares every piece with every hole, which is also quick enough for a board of 50 by
//! 50.

pub mod cases;

use std::collections::HashMap;

/// The rows and columns of some squares, sorted.
type Squares = Vec<(usize, usize)>;

/// Turn the whole table four times, and slide each piece over each hole.
///
/// A piece fits if one and the same slide takes each of its squares to the hole's.
///
/// O(n⁴) time, O(n²) space, where n is the side of the board.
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
/// O(n²) time, O(n²) space, where n is the side of the board.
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
