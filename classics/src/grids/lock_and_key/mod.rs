//! # Lock and key
//!
//! `key` and `lock` are squares of 0 for a hole and 1 for a bump, and the key is no larger than
//! the lock. It may be turned by quarters and moved by whole squares, but not flipped, and
//! whatever lies outside the lock does not matter. Return whether it can be placed so that its
//! bumps fill every hole of the lock and meet none of the lock's bumps.
//!
//! ## Hints
//!
//! 1. No side is longer than 20. In how many ways can the key lie on the lock, if even a single
//!    corner of it counts?
//!
//! 2. At most 4 × 39 × 39, so try them all. Let the key's top left corner also go above and to
//!    the left of the lock, and look only at the overlap: no two bumps may meet there, and the
//!    holes filled must be all that the lock has.
//!
//! ## Which to use
//!
//! Write `turn-and-slide`. `on-a-large-board` avoids negative coordinates, but goes over the
//! whole lock for each placing. `start-from-a-hole` tries fewer placings, and needs a case
//! of its own for a lock without holes.

pub mod cases;

/// Put the key in the middle of a large empty board, and try the lock on every part of it.
///
/// Moving and turning the lock comes to the same as moving and turning the key. The lock
/// opens if each of its squares adds up to 1 with the square below it.
///
/// O(n⁴) time, O(n²) space, where n is the side of the lock.
fn on_a_large_board(key: &[Vec<usize>], lock: &[Vec<usize>]) -> bool {
    let (side, last) = (lock.len(), lock.len() - 1);
    let mut board = vec![vec![0; 3 * side]; 3 * side];
    for (y, row) in key.iter().enumerate() {
        board[side + y][side..side + row.len()].copy_from_slice(row);
    }
    let opens = |top: usize, left: usize, turns: usize| {
        (0..side).all(|y| {
            (0..side).all(|x| {
                let turned = [(y, x), (x, last - y), (last - y, last - x), (last - x, y)];
                let (down, right) = turned[turns];
                lock[y][x] + board[top + down][left + right] == 1
            })
        })
    };
    (0..2 * side).any(|top| (0..2 * side).any(|left| (0..4).any(|turns| opens(top, left, turns))))
}

/// Put each bump of the key into the lock's first hole, and see where the other bumps fall.
///
/// Some bump has to fill that hole, so no other placing is worth trying.
///
/// O(n⁴) time, O(n²) space, where n is the side of the lock.
fn start_from_a_hole(key: &[Vec<usize>], lock: &[Vec<usize>]) -> bool {
    let holes = squares_with(0, lock);
    let Some(&(hole_y, hole_x)) = holes.first() else {
        return true;
    };
    let mut bumps = squares_with(1, key);
    (0..4).any(|_| {
        bumps = bumps.iter().map(|&(y, x)| (x, key.len() - 1 - y)).collect();
        // In reading order, as the holes are, so that the two can be compared one by one.
        bumps.sort_unstable();
        bumps.iter().any(|&(bump_y, bump_x)| {
            let moved = bumps.iter().filter_map(|&(y, x)| {
                Some((
                    (y + hole_y).checked_sub(bump_y)?,
                    (x + hole_x).checked_sub(bump_x)?,
                ))
            });
            let on_the_lock = moved.filter(|&(y, x)| y < lock.len() && x < lock.len());
            on_the_lock.eq(holes.iter().copied())
        })
    })
}

fn squares_with(value: usize, grid: &[Vec<usize>]) -> Vec<(usize, usize)> {
    let squares = (0..grid.len()).flat_map(|y| (0..grid.len()).map(move |x| (y, x)));
    squares.filter(|&(y, x)| grid[y][x] == value).collect()
}

/// Try the key in all four turns at every offset, and count the holes that it fills.
///
/// Only the overlap has to be looked at: if no bumps meet there and the count is that of
/// all the holes, none is left elsewhere.
///
/// O(n⁴) time, O(n²) space, where n is the side of the lock.
fn turn_and_slide(key: &[Vec<usize>], lock: &[Vec<usize>]) -> bool {
    let holes = lock.iter().flatten().filter(|&&square| square == 0).count();
    // The key is placed by where it ends, which is never negative. At 0 it is clear of the lock.
    let ends = || 0..lock.len() + key.len();
    let mut key = key.to_vec();
    (0..4).any(|_| {
        key = (0..key.len())
            .map(|x| key.iter().rev().map(|row| row[x]).collect())
            .collect();
        ends().any(|bottom| ends().any(|right| filled(&key, lock, bottom, right) == Some(holes)))
    })
}

/// The holes that the key fills if it ends just before that row and column, unless bumps meet.
fn filled(key: &[Vec<usize>], lock: &[Vec<usize>], bottom: usize, right: usize) -> Option<usize> {
    let overlap = |end: usize| end.saturating_sub(key.len())..end.min(lock.len());
    let mut holes = 0;
    for y in overlap(bottom) {
        for x in overlap(right) {
            if key[y + key.len() - bottom][x + key.len() - right] == 1 {
                if lock[y][x] == 1 {
                    return None;
                }
                holes += 1;
            }
        }
    }
    Some(holes)
}
