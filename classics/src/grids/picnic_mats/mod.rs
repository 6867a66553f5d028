//! # Picnic mats
//!
//! In the grid `park`, a square is `"-1"` if it is free, and a letter if somebody sits
//! there. `mats` holds the sides of your square mats. Return the side of the largest one
//! that can lie wholly on free squares, in line with the grid, or -1 if none can.
//!
//! ## Hints
//!
//! 1. There are at most 10 mats and 2,500 squares, so you can afford to try a lot. How many
//!    numbers does it take to say where a mat lies?
//!
//! 2. Two: the row and column of its top left corner. From the largest mat down, try each
//!    corner that keeps the mat inside the park, and look at the squares that it covers.
//!
//! ## Which to use
//!
//! Write `try-every-place`, since the limits are small. `largest-free-square` looks at each
//! square only once, and is the one for a much larger park.

pub mod cases;

/// Find the largest free square, and take the largest mat that is no larger.
///
/// A free square of side s + 1 is its bottom right cell and three free squares of side s,
/// which end above that cell, to its left, and diagonally up from it. So the smallest
/// of those three decides.
///
/// O(n² + m) time, O(n²) space, where n is the longer side of the park and m the number
/// of mats.
fn largest_free_square(mats: &[usize], park: &[Vec<String>]) -> Option<usize> {
    // An extra row and column of zeros spare the edges a special case.
    let mut side = vec![vec![0; park[0].len() + 1]; park.len() + 1];
    let mut largest = 0;
    for (y, row) in park.iter().enumerate() {
        for (x, square) in row.iter().enumerate() {
            if square == "-1" {
                side[y + 1][x + 1] = 1 + side[y][x].min(side[y][x + 1]).min(side[y + 1][x]);
                largest = largest.max(side[y + 1][x + 1]);
            }
        }
    }
    mats.iter().copied().filter(|&mat| mat <= largest).max()
}

/// From the largest mat down, try each place for its top left corner.
///
/// O(mn²s²) time, O(m) space, where n is the longer side of the park, m the number of
/// mats and s the side of the largest.
fn try_every_place(mats: &[usize], park: &[Vec<String>]) -> Option<usize> {
    let mut mats = mats.to_vec();
    mats.sort_unstable();
    mats.into_iter().rev().find(|&mat| fits(mat, park))
}

fn fits(mat: usize, park: &[Vec<String>]) -> bool {
    // There is no window at all if the mat is longer than the park.
    park.windows(mat).any(|rows| {
        (mat..=park[0].len()).any(|end| {
            let mut covered = rows.iter().flat_map(|row| &row[end - mat..end]);
            covered.all(|square| square == "-1")
        })
    })
}
