//! # Largest square
//!
//! Every cell of the rectangle `board` is 0 or 1. Return the area of the largest upright
//! square that has only 1s, or 0 if there is none.
//!
//! ## Hints
//!
//! 1. With a million cells, you can afford only a few steps for each. If a square of side 3
//!    has its bottom right corner at some cell, what must be true of the cells next to that one?
//!
//! 2. Squares of side 2 end above it, to its left, and diagonally between. So the largest
//!    side at a 1 is one more than the least of those three. Fill a table of sides from the
//!    top left (dynamic programming).
//!
//! ## Which to use
//!
//! Write `sides-by-corner`. `every-square` reads the same cells over and over, and is only
//! a check.

pub mod cases;

/// Try every square, from the largest down, and look at its cells.
///
/// O(n⁵) time, O(1) space, where n is the longer side of the board.
fn every_square(board: &[Vec<usize>]) -> usize {
    let (height, width) = (board.len(), board[0].len());
    for side in (1..=height.min(width)).rev() {
        for rows in board.windows(side) {
            for left in 0..=width - side {
                if rows.iter().all(|row| !row[left..left + side].contains(&0)) {
                    return side * side;
                }
            }
        }
    }
    0
}

/// For each cell, find the largest square that has its bottom right corner there.
///
/// Without that corner, a square is covered by three that are one smaller, and end above
/// it, to its left and diagonally between. So it exists just when all three do.
///
/// O(n²) time, O(n) space, where n is the longer side of the board.
fn sides_by_corner(board: &[Vec<usize>]) -> usize {
    // A margin of zeros above and to the left spares the edges a special case.
    let mut above = vec![0; board[0].len() + 1];
    let mut longest = 0;
    for row in board {
        let mut sides = vec![0; row.len() + 1];
        for (x, &cell) in row.iter().enumerate() {
            if cell == 1 {
                sides[x + 1] = 1 + sides[x].min(above[x]).min(above[x + 1]);
                longest = longest.max(sides[x + 1]);
            }
        }
        above = sides;
    }
    longest * longest
}
