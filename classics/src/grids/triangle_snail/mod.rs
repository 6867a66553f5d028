//! # Triangle snail
//!
//! A triangle has `n` rows, of 1 to `n` squares. Number its squares from 1 in a spiral: from
//! the top down the left side, along the bottom, up the right side, and so on inwards.
//! Return the rows from top to bottom, joined into one list.
//!
//! ## Hints
//!
//! 1. There are up to 500,500 squares, so each can be written once, but not searched for. Draw
//!    the triangle for 5. How many numbers do you write between one turn and the next?
//!
//! 2. The straight runs are `n`, `n - 1`, … 1 long. Push the rows to the left, and the runs
//!    go down, right and diagonally up to the left, by turns.
//!
//! ## Which to use
//!
//! Write `shrinking-runs`, which never has to check a square. `turn-when-blocked` is as
//! quick, and also fills spirals of other shapes.

pub mod cases;

/// Walk straight on, and turn when the next square is outside or has a number.
///
/// O(n²) time, O(n²) space, where n is the parameter.
fn turn_when_blocked(n: usize) -> Vec<usize> {
    let mut rows: Vec<Vec<usize>> = (1..=n).map(|length| vec![0; length]).collect();
    let (mut y, mut x, mut heading) = (0, 0, 0);
    for number in 1.. {
        rows[y][x] = number;
        // A step back from 0 wraps round to a huge index, which is outside too.
        let ahead = [
            (y + 1, x),
            (y, x + 1),
            (y.wrapping_sub(1), x.wrapping_sub(1)),
        ];
        let is_free = |(y, x): (usize, usize)| y < n && x <= y && rows[y][x] == 0;
        if !is_free(ahead[heading]) {
            heading = (heading + 1) % 3;
            if !is_free(ahead[heading]) {
                break;
            }
        }
        (y, x) = ahead[heading];
    }
    rows.concat()
}

/// Write runs of `n`, `n - 1`, … 1 numbers, going down, right and up by turns.
///
/// A run fills one whole side of the empty triangle, and leaves a triangle whose sides
/// are one shorter. So the lengths are known, and no square needs to be checked.
///
/// O(n²) time, O(n²) space, where n is the parameter.
fn shrinking_runs(n: usize) -> Vec<usize> {
    let mut triangle = vec![0; n * (n + 1) / 2];
    // Rows count from 1, so the walk can begin above the top, in row 0.
    let (mut row, mut column) = (0, 0);
    let mut number = 0;
    for run in 0..n {
        for _ in 0..n - run {
            (row, column) = match run % 3 {
                0 => (row + 1, column),
                1 => (row, column + 1),
                _ => (row - 1, column - 1),
            };
            number += 1;
            // The rows above have 1 + 2 + … + (row - 1) squares.
            triangle[row * (row - 1) / 2 + column] = number;
        }
    }
    triangle
}
