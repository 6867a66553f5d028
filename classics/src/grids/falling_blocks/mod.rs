//! # Falling blocks
//!
//! `board` has `m` rows of `n` blocks, the top row first, and each block is a capital letter.
//! In a round, every block that is part of a 2 × 2 square of one letter vanishes, all at once;
//! squares may overlap. Then the blocks above fall straight down into the gaps. Rounds follow
//! until nothing vanishes. Return how many blocks have vanished.
//!
//! ## Hints
//!
//! 1. There are at most 900 blocks, so the whole board can be searched in every round. If you
//!    remove a square as soon as you find it, what becomes of one that overlaps it?
//!
//! 2. It is missed, so mark first and remove afterwards. Keep each column as a list from the
//!    bottom up: leaving out the marked blocks then makes the others fall.
//!
//! ## Which to use
//!
//! Write `columns-as-lists`, which has no empty squares and no code for falling.
//! `sink-in-the-grid` passes too, but must take care that four gaps are not a square.

pub mod cases;

/// Blank the squares in a copy of the grid, and let blocks sink one row at a time.
///
/// O(m³ · n²) time, O(m · n) space, where m is the height and n the width.
fn sink_in_the_grid(height: usize, width: usize, board: &[String]) -> usize {
    const GAP: u8 = b' ';
    // In one line, the block below is `width` places on.
    let mut grid = board.concat().into_bytes();
    let above_the_floor = 0..(height - 1) * width;
    loop {
        let before = grid.clone();
        for corner in above_the_floor
            .clone()
            .filter(|place| place % width < width - 1)
        {
            let square = [corner, corner + 1, corner + width, corner + width + 1];
            if square.iter().all(|&place| before[place] == before[corner]) {
                for place in square {
                    grid[place] = GAP;
                }
            }
        }
        // Blanking four gaps changes nothing, so they do not keep the game going.
        if grid == before {
            return grid.into_iter().filter(|&block| block == GAP).count();
        }
        // A block sinks at least one row in a pass, if it can.
        for _ in 1..height {
            for place in above_the_floor.clone() {
                if grid[place + width] == GAP {
                    grid.swap(place, place + width);
                }
            }
        }
    }
}

/// Keep each column as a list from the bottom up, and drop the marked blocks from it.
///
/// A block's index is then its height above the floor, and closing up a list is the fall.
/// Marks, unlike removals, leave an overlapping square to be found, and count a block once.
/// Every round but the last removes at least four blocks, which bounds the number of rounds.
///
/// O(m² · n²) time, O(m · n) space, where m is the height and n the width.
fn columns_as_lists(height: usize, width: usize, board: &[String]) -> usize {
    let mut columns: Vec<Vec<u8>> = (0..width)
        .map(|x| board.iter().rev().map(|row| row.as_bytes()[x]).collect())
        .collect();
    let mut vanished = 0;
    loop {
        let mut is_marked = vec![vec![false; height]; width];
        for x in 1..width {
            let (left, right) = (&columns[x - 1], &columns[x]);
            for y in 1..left.len().min(right.len()) {
                if [left[y - 1], left[y], right[y - 1]] == [right[y]; 3] {
                    is_marked[x - 1][y - 1..=y].fill(true);
                    is_marked[x][y - 1..=y].fill(true);
                }
            }
        }
        let marked = is_marked.iter().flatten().filter(|&&mark| mark).count();
        if marked == 0 {
            return vanished;
        }
        vanished += marked;
        for (column, marks) in columns.iter_mut().zip(&is_marked) {
            *column = (0..column.len())
                .filter(|&y| !marks[y])
                .map(|y| column[y])
                .collect();
        }
    }
}
