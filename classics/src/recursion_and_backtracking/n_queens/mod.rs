//! # N queens
//!
//! Return the number of ways to put `n` queens on an `n` by `n` board so that no two share
//! a row, a column or a diagonal. Boards that are turned or mirrored count separately.
//!
//! ## Hints
//!
//! 1. The side is at most 12, but there are some 10¹⁷ ways to choose 12 of 144 squares. How
//!    many queens does each row get, and how early can you tell that a board is hopeless?
//!
//! 2. Put one queen in each row, and back up when a row has no safe square. Along a diagonal,
//!    row + column or row - column stays the same, so three arrays tell at once what is taken.
//!
//! ## Which to use
//!
//! Write `mark-the-lines`. `bit-masks` is the same search and several times as quick, since
//! it never looks at an attacked square. `every-permutation` is only a check.

pub mod cases;

/// Give the rows their columns in every order, and test each full board.
///
/// Rows and columns then differ by themselves. Two queens share a diagonal if they are as
/// many columns apart as rows.
///
/// O(n! · n²) time, O(n) space, where n is the side of the board.
fn every_permutation(n: usize) -> usize {
    let mut columns: Vec<usize> = (0..n).collect();
    safe_orders(&mut columns, 0)
}

/// Counts the safe boards that leave the first `fixed` rows as they are.
fn safe_orders(columns: &mut [usize], fixed: usize) -> usize {
    if fixed == columns.len() {
        let is_safe = (0..fixed)
            .all(|row| (0..row).all(|above| columns[row].abs_diff(columns[above]) != row - above));
        return usize::from(is_safe);
    }
    let mut ways = 0;
    for next in fixed..columns.len() {
        columns.swap(fixed, next);
        ways += safe_orders(columns, fixed + 1);
        columns.swap(fixed, next);
    }
    ways
}

/// Go row by row, with the attacked squares of the row as the bits of three numbers.
///
/// An attack along a diagonal moves one column with each row, which is a shift by one bit.
/// The numbers are passed by value, so there is nothing to undo.
///
/// O(n!) time, O(n) space, where n is the side of the board.
fn bit_masks(n: usize) -> usize {
    fill_rows((1 << n) - 1, 0, 0)
}

fn fill_rows(free_columns: u32, going_left: u32, going_right: u32) -> usize {
    if free_columns == 0 {
        return 1;
    }
    let mut ways = 0;
    let mut safe = free_columns & !(going_left | going_right);
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe ^= queen;
        ways += fill_rows(
            free_columns ^ queen,
            (going_left | queen) << 1,
            (going_right | queen) >> 1,
        );
    }
    ways
}

/// Put a queen in each row in turn, and mark her column and her two diagonals as taken.
///
/// A board on which two queens already attack each other is never continued. So with a
/// side of 12, the search meets 856,189 boards in place of 479,001,600 permutations.
///
/// O(n! · n) time, O(n) space, where n is the side of the board.
fn mark_the_lines(n: usize) -> usize {
    let mut taken = Lines {
        columns: vec![false; n],
        rising: vec![false; 2 * n],
        falling: vec![false; 2 * n],
    };
    place_from(0, n, &mut taken)
}

/// Whether each line has a queen.
struct Lines {
    columns: Vec<bool>,
    /// By row + column.
    rising: Vec<bool>,
    /// By row - column, with `n` added to keep it positive.
    falling: Vec<bool>,
}

fn place_from(row: usize, n: usize, taken: &mut Lines) -> usize {
    if row == n {
        return 1;
    }
    let mut ways = 0;
    for column in 0..n {
        let (rising, falling) = (row + column, n + row - column);
        if taken.columns[column] || taken.rising[rising] || taken.falling[falling] {
            continue;
        }
        let mark = |taken: &mut Lines, has_queen| {
            taken.columns[column] = has_queen;
            taken.rising[rising] = has_queen;
            taken.falling[falling] = has_queen;
        };
        mark(taken, true);
        ways += place_from(row + 1, n, taken);
        mark(taken, false);
    }
    ways
}
