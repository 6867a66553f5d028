//! # Rotating borders
//!
//! A matrix of `rows` × `columns` holds 1, 2, 3, … row by row. A query `[x1, y1, x2, y2]` names
//! the rectangle from row x1 and column y1 to row x2 and column y2, counted from 1, and moves
//! each number on its border one place clockwise. Carry out `queries` in order, and return
//! the smallest number that each one moves.
//!
//! ## Hints
//!
//! 1. Copying 10,000 squares for each of 10,000 queries is a lot, but a border has at most
//!    396. When you move a number to the next square, what becomes of the one that was there?
//!
//! 2. Keep it in your hand. Walk round the border clockwise, swap the number in your hand
//!    with that on each square, and note the smallest that you have held.
//!
//! ## Which to use
//!
//! Write `carry-one-number`. `from-a-copy` cannot overwrite a number too early, which makes it
//! a good check, but it copies the whole matrix for every query.

pub mod cases;

/// Copy the matrix, and let each square of the border take its new number from the copy.
///
/// O(n r c) time, O(n + r c) space, where n is the number of queries and the matrix is r × c.
fn from_a_copy(rows: usize, columns: usize, queries: &[[usize; 4]]) -> Vec<usize> {
    let place = |row: usize, column: usize| (row - 1) * columns + column - 1;
    let mut matrix: Vec<usize> = (1..=rows * columns).collect();
    let mut smallest = Vec::new();
    for &[top, left, bottom, right] in queries {
        let before = matrix.clone();
        for row in top..=bottom {
            for column in left..=right {
                let source = if row == top && column > left {
                    place(row, column - 1)
                } else if column == right && row > top {
                    place(row - 1, column)
                } else if row == bottom && column < right {
                    place(row, column + 1)
                } else if column == left && row < bottom {
                    place(row + 1, column)
                } else {
                    continue;
                };
                matrix[place(row, column)] = before[source];
            }
        }
        let moved = before.iter().zip(&matrix).filter(|(old, new)| old != new);
        smallest.extend(moved.map(|(&old, _)| old).min());
    }
    smallest
}

/// Walk round the border with one number in hand, and swap it with each square's.
///
/// What is picked up on one square is put down on the next, so nothing is lost. The walk
/// ends on the corner where it began, which gets the last number.
///
/// O(r c + n (r + c)) time, O(n + r c) space, where n is the number of queries and the
/// matrix is r × c.
fn carry_one_number(rows: usize, columns: usize, queries: &[[usize; 4]]) -> Vec<usize> {
    let mut matrix: Vec<Vec<usize>> = (0..rows)
        .map(|row| (1..=columns).map(|column| row * columns + column).collect())
        .collect();
    let rotate = |query: &[usize; 4]| {
        let [top, left, bottom, right] = query.map(|line| line - 1);
        // Each side leaves out the corner that it starts from.
        let border = (left + 1..=right)
            .map(|column| (top, column))
            .chain((top + 1..=bottom).map(|row| (row, right)))
            .chain((left..right).rev().map(|column| (bottom, column)))
            .chain((top..bottom).rev().map(|row| (row, left)));
        let mut in_hand = matrix[top][left];
        let mut smallest = in_hand;
        for (row, column) in border {
            std::mem::swap(&mut in_hand, &mut matrix[row][column]);
            smallest = smallest.min(in_hand);
        }
        smallest
    };
    queries.iter().map(rotate).collect()
}
