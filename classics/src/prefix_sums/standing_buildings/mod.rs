//! # Standing buildings
//!
//! `board` holds the durability of a building on each square. Each row of `skill` is
//! `[type, r1, c1, r2, c2, degree]`, and acts on the rectangle from row `r1`, column `c1` to
//! row `r2`, column `c2`, both included. Type 1 lowers each durability there by `degree`,
//! even below 0, and type 2 raises it. Return how many buildings end at 1 or more.
//!
//! ## Hints
//!
//! 1. Up to 250,000 skills can each cover 1,000,000 squares, so a skill cannot visit its
//!    squares. Only the end result counts. Between which neighbouring squares does the effect
//!    of a skill differ?
//!
//! 2. In one row, write `+degree` where the skill starts and `-degree` just after it ends,
//!    and a prefix sum fills in the rest. In two dimensions that is four corners. Mark those
//!    of all skills in one table, and then sum along the rows and down the columns, once.
//!
//! ## Which to use
//!
//! Write `mark-the-corners`. `square-by-square` is too slow for the efficiency tests, and is
//! there to check it.

pub mod cases;

/// Apply each skill to every building in its rectangle.
///
/// O(s h w) time, O(h w) space, where s is the number of skills, on h rows and w columns.
fn square_by_square(board: &[Vec<i64>], skill: &[[usize; 6]]) -> usize {
    let mut board = board.to_vec();
    for &[kind, top, left, bottom, right, degree] in skill {
        let degree = i64::try_from(degree).expect("at most 500");
        for row in &mut board[top..=bottom] {
            for durability in &mut row[left..=right] {
                if kind == 1 {
                    *durability -= degree;
                } else {
                    *durability += degree;
                }
            }
        }
    }
    board
        .iter()
        .flatten()
        .filter(|&&durability| durability >= 1)
        .count()
}

/// Mark only the four corners of each skill, and spread them all with one prefix sum.
///
/// The sum carries a mark to every square that is neither above it nor left of it. So one
/// mark starts the change, two cancel it to the right of the rectangle and below it, and
/// the fourth makes up for the squares where it was cancelled twice.
///
/// O(s + h w) time, O(h w) space, where s is the number of skills, on h rows and w columns.
fn mark_the_corners(board: &[Vec<i64>], skill: &[[usize; 6]]) -> usize {
    let (height, width) = (board.len(), board[0].len());
    // The extra row and column take the marks that fall just outside the board.
    let mut marks = vec![vec![0; width + 1]; height + 1];
    for &[kind, top, left, bottom, right, degree] in skill {
        let degree = i64::try_from(degree).expect("at most 500");
        let change = if kind == 1 { -degree } else { degree };
        marks[top][left] += change;
        marks[top][right + 1] -= change;
        marks[bottom + 1][left] -= change;
        marks[bottom + 1][right + 1] += change;
    }
    let mut down_the_column = vec![0; width];
    let mut standing = 0;
    for y in 0..height {
        let mut along_the_row = 0;
        for x in 0..width {
            along_the_row += marks[y][x];
            down_the_column[x] += along_the_row;
            if board[y][x] + down_the_column[x] > 0 {
                standing += 1;
            }
        }
    }
    standing
}
