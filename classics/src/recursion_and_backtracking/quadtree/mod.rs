//! # Quadtree
//!
//! `arr` is a square of 0s and 1s whose side is a power of two. A square whose numbers are
//! all the same is compressed to that one number. Any other is cut into four equal squares,
//! and each is treated likewise. Return how many 0s and how many 1s are left.
//!
//! ## Hints
//!
//! 1. There are up to a million cells, but a side of 1,024 can be halved only ten times.
//!    How does the work on one quarter differ from that on the whole?
//!
//! 2. Only in its corner and its side, so write a recursive function of those. If all of its
//!    square equals the corner, count one. Otherwise call it on the four quarters.
//!
//! ## Which to use
//!
//! Write `check-and-split`, which is the task as it is told. `merge-upwards` needs no
//! recursion and reads each cell only once, but it keeps a second grid.

pub mod cases;

/// Start from single cells, and merge four equal squares into one, level by level.
///
/// A square is all one number just if its four quarters are all that number. Each merge
/// leaves one number in place of four.
///
/// O(n²) time, O(n²) space, where n is the side of `arr`.
fn merge_upwards(arr: &[Vec<usize>]) -> [usize; 2] {
    /// Stands for a square that has both 0s and 1s.
    const MIXED: usize = 2;

    let ones: usize = arr.iter().flatten().sum();
    let mut counts = [arr.len() * arr.len() - ones, ones];
    let mut squares = arr.to_vec();
    while squares.len() > 1 {
        let side = squares.len() / 2;
        let mut merged = vec![vec![MIXED; side]; side];
        for y in 0..side {
            for x in 0..side {
                let quarters = [(0, 0), (0, 1), (1, 0), (1, 1)]
                    .map(|(down, right)| squares[2 * y + down][2 * x + right]);
                let number = quarters[0];
                if number != MIXED && quarters == [number; 4] {
                    merged[y][x] = number;
                    counts[number] -= 3;
                }
            }
        }
        squares = merged;
    }
    counts
}

/// Count a square as one if it is all alike, and otherwise recurse on its quarters.
///
/// A square is passed as its corner and its side, so nothing is copied. A single cell is
/// always all alike, which ends the recursion. Each level reads a cell at most once.
///
/// O(n² log n) time, O(log n) space, where n is the side of `arr`.
fn check_and_split(arr: &[Vec<usize>]) -> [usize; 2] {
    let mut counts = [0, 0];
    compress(arr, 0, 0, arr.len(), &mut counts);
    counts
}

fn compress(arr: &[Vec<usize>], top: usize, left: usize, side: usize, counts: &mut [usize; 2]) {
    let corner = arr[top][left];
    let is_all_alike = arr[top..top + side]
        .iter()
        .all(|row| row[left..left + side].iter().all(|&cell| cell == corner));
    if is_all_alike {
        counts[corner] += 1;
        return;
    }
    let half = side / 2;
    for y in [top, top + half] {
        for x in [left, left + half] {
            compress(arr, y, x, half, counts);
        }
    }
}
