//! # Hopscotch
//!
//! Each row of `land` has four scores. Step on one square of every row, from the top
//! down, but never in the same column twice in a row. Return the highest total.
//!
//! ## Hints
//!
//! 1. There can be 100,000 rows, and each one triples the number of ways down. When you
//!    choose a square in a row, what do you need to know about the squares that you stepped
//!    on above it?
//!
//! 2. Only the column of the row just above matters. Keep, for each of the four columns,
//!    the best total of a way that ends there (dynamic programming). A square adds its
//!    score to the best of the other three.
//!
//! ## Which to use
//!
//! Write `best-per-column`. `every-way` can take only about fifteen rows, and is there to
//! check it.

pub mod cases;

/// Try every way down.
///
/// O(3ⁿ) time, O(n) space, where n is the number of rows.
fn every_way(land: &[[usize; 4]]) -> usize {
    best_below(land, None)
}

fn best_below(land: &[[usize; 4]], column_above: Option<usize>) -> usize {
    let Some((row, below)) = land.split_first() else {
        return 0;
    };
    let allowed = (0..4).filter(|&column| Some(column) != column_above);
    let totals = allowed.map(|column| row[column] + best_below(below, Some(column)));
    totals.max().unwrap_or(0)
}

/// Keep, for each column, the best total of a way that ends there.
///
/// All that the rows below need to know of a way is its last column. So of the ways
/// that end in one column only the best matters, and four totals stand for them all.
///
/// O(n) time, O(1) space, where n is the number of rows.
fn best_per_column(land: &[[usize; 4]]) -> usize {
    let mut best = [0; 4];
    for row in land {
        let [a, b, c, d] = best;
        best = [
            row[0] + b.max(c).max(d),
            row[1] + a.max(c).max(d),
            row[2] + a.max(b).max(d),
            row[3] + a.max(b).max(c),
        ];
    }
    best.into_iter().max().unwrap_or(0)
}
