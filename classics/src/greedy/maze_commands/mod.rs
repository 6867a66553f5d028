//! # Maze commands
//!
//! A grid has `n` rows and `m` columns, counted from 1 at the top left, and no walls. Walk
//! from row `x`, column `y` to row `r`, column `c` in exactly `k` steps, without leaving it.
//! Any square may be visited again. A walk is written with `d`, `l`, `r` and `u`, for
//! down, left, right and up. Return the one that is first in alphabetical order, or
//! `impossible`.
//!
//! ## Hints
//!
//! 1. With 2,500 steps, the walks cannot be listed. Can you tell, without walking, whether
//!    the exit can be reached from a square in exactly so many steps?
//!
//! 2. It can if the distance is at most the steps left, and the difference is even. So choose
//!    one step at a time: the first of `d`, `l`, `r` and `u` after which that still holds.
//!
//! ## Which to use
//!
//! Write `first-safe-step`. `work-backwards` needs no argument about distances and would
//! cope with walls, but fills a table of up to six million entries.

pub mod cases;

/// Find the first walk from every square, for 0 steps, then 1 step, and so on.
///
/// The first walk from a square is the earliest letter that leads to a square with a walk
/// one step shorter, followed by that walk. So it is enough to keep that letter.
///
/// O(nmk) time, O(nmk) space, where the grid is n by m and k is the number of steps.
fn work_backwards(
    height: usize,
    width: usize,
    start_row: usize,
    start_column: usize,
    exit_row: usize,
    exit_column: usize,
    steps: usize,
) -> String {
    // Squares are numbered row by row, with a border that never has a walk.
    let stride = width + 2;
    let moves = |square: usize| {
        [
            ('d', square + stride),
            ('l', square - 1),
            ('r', square + 1),
            ('u', square - stride),
        ]
    };
    let mut first_step = vec![vec![None; (height + 2) * stride]; steps + 1];
    let exit = exit_row * stride + exit_column;
    // The empty walk has no letter, and only needs to be there.
    first_step[0][exit] = Some((' ', exit));
    for left in 1..=steps {
        for row in 1..=height {
            for square in row * stride + 1..=row * stride + width {
                first_step[left][square] = moves(square)
                    .into_iter()
                    .find(|&(_, next)| first_step[left - 1][next].is_some());
            }
        }
    }
    let mut square = start_row * stride + start_column;
    let mut walk = String::new();
    for table in first_step[1..].iter().rev() {
        let Some((letter, next)) = table[square] else {
            return "impossible".into();
        };
        walk.push(letter);
        square = next;
    }
    walk
}

/// At each step, take the earliest letter that keeps the exit within reach.
///
/// A step changes the distance by one, so the steps to spare must be even. Any even number
/// can be used up by going back and forth. An earlier letter beats whatever follows a later
/// one, so no choice is ever taken back.
///
/// O(k) time, O(k) space, where k is the number of steps.
fn first_safe_step(
    height: usize,
    width: usize,
    mut row: usize,
    mut column: usize,
    exit_row: usize,
    exit_column: usize,
    steps: usize,
) -> String {
    let mut walk = String::new();
    for left in (0..steps).rev() {
        let is_safe = |y: usize, x: usize| {
            let distance = y.abs_diff(exit_row) + x.abs_diff(exit_column);
            let is_inside = (1..=height).contains(&y) && (1..=width).contains(&x);
            is_inside && distance <= left && distance % 2 == left % 2
        };
        let moves = [
            ('d', row + 1, column),
            ('l', row, column - 1),
            ('r', row, column + 1),
            ('u', row - 1, column),
        ];
        let Some((letter, y, x)) = moves.into_iter().find(|&(_, y, x)| is_safe(y, x)) else {
            return "impossible".into();
        };
        walk.push(letter);
        (row, column) = (y, x);
    }
    walk
}
