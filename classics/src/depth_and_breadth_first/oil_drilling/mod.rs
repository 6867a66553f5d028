//! # Oil drilling
//!
//! `land` is a cross-section of the ground, with 1 for oil and 0 for none. Squares of oil that
//! touch up, down, left or right form a pool. One pipe goes down through a whole column, and
//! draws all of every pool that it passes. Return the most squares of oil that it can draw.
//!
//! ## Hints
//!
//! 1. Going over 250,000 squares once is quick, but not once for each of 500 columns. If pipes
//!    in two columns strike the same pool, what would you work out twice?
//!
//! 2. Its size. Search each pool once, noting its size and its leftmost and rightmost columns.
//!    Add the size to the total of each column in that range.
//!
//! ## Which to use
//!
//! Write `each-pool-once`, with a queue or a stack, since one pool can be too deep for
//! recursion. `union-find` is about as quick. `drill-every-column` is too slow for the
//! efficiency tests.

pub mod cases;

use std::collections::{HashSet, VecDeque};

/// Drill each column in a fresh copy of the land, and draw oil until no more flows.
///
/// O(n³) time, O(n²) space, where n is the longer side of the land.
fn drill_every_column(land: &[Vec<usize>]) -> usize {
    let drawn_at = |column: usize| {
        let mut ground = land.to_vec();
        let mut to_drain: Vec<_> = (0..land.len()).map(|y| (y, column)).collect();
        let mut drawn = 0;
        while let Some((y, x)) = to_drain.pop() {
            if let Some(square @ 1) = ground.get_mut(y).and_then(|row| row.get_mut(x)) {
                *square = 0;
                drawn += 1;
                // A step back from 0 wraps round to a huge index, which `get_mut` refuses.
                to_drain.extend([
                    (y + 1, x),
                    (y, x + 1),
                    (y.wrapping_sub(1), x),
                    (y, x.wrapping_sub(1)),
                ]);
            }
        }
        drawn
    };
    (0..land[0].len()).map(drawn_at).max().unwrap_or(0)
}

/// Merge touching squares into pools, and add up the different pools of each column.
///
/// A pool goes by the name of its root square, so a set of roots has each pool once.
///
/// O(n² log n) time, O(n²) space, where n is the longer side of the land.
fn union_find(land: &[Vec<usize>]) -> usize {
    let width = land[0].len();
    // A square without oil stays a pool of its own, of size 0.
    let mut sizes = land.concat();
    let mut parents: Vec<usize> = (0..sizes.len()).collect();
    let has_oil = |square: usize| land[square / width][square % width] == 1;
    for square in (0..sizes.len()).filter(|&square| has_oil(square)) {
        let above = square.checked_sub(width);
        let before = (square % width > 0).then(|| square - 1);
        for other in above
            .into_iter()
            .chain(before)
            .filter(|&other| has_oil(other))
        {
            let (own, theirs) = (root(&mut parents, square), root(&mut parents, other));
            if own != theirs {
                parents[own] = theirs;
                sizes[theirs] += sizes[own];
            }
        }
    }
    let drawn_at = |column: usize| {
        let pools: HashSet<usize> = (0..land.len())
            .map(|y| root(&mut parents, y * width + column))
            .collect();
        pools.iter().map(|&pool| sizes[pool]).sum()
    };
    (0..width).map(drawn_at).max().unwrap_or(0)
}

fn root(parents: &mut [usize], mut square: usize) -> usize {
    while parents[square] != square {
        // Skipping a generation halves the way for the next time.
        parents[square] = parents[parents[square]];
        square = parents[square];
    }
    square
}

/// Search each pool once, and add its size to every column that it spans.
///
/// A pool is connected, so it has oil in each column from its leftmost to its rightmost.
/// Those are no more than its squares, so the adding costs no more than the search.
///
/// O(n²) time, O(n²) space, where n is the longer side of the land.
fn each_pool_once(land: &[Vec<usize>]) -> usize {
    let mut ground = land.to_vec();
    let mut totals = vec![0; land[0].len()];
    for y in 0..land.len() {
        for x in 0..land[0].len() {
            if ground[y][x] == 1 {
                let (size, leftmost, rightmost) = drain(&mut ground, y, x);
                for total in &mut totals[leftmost..=rightmost] {
                    *total += size;
                }
            }
        }
    }
    totals.into_iter().max().unwrap_or(0)
}

/// Empties the pool at a square, and gives its size and its first and last columns.
fn drain(ground: &mut [Vec<usize>], y: usize, x: usize) -> (usize, usize, usize) {
    let (mut size, mut leftmost, mut rightmost) = (0, x, x);
    ground[y][x] = 0;
    let mut queue = VecDeque::from([(y, x)]);
    while let Some((y, x)) = queue.pop_front() {
        size += 1;
        (leftmost, rightmost) = (leftmost.min(x), rightmost.max(x));
        // A step back from 0 wraps round to a huge index, which is off the land too.
        for (y, x) in [
            (y + 1, x),
            (y, x + 1),
            (y.wrapping_sub(1), x),
            (y, x.wrapping_sub(1)),
        ] {
            if y < ground.len() && x < ground[y].len() && ground[y][x] == 1 {
                ground[y][x] = 0;
                queue.push_back((y, x));
            }
        }
    }
    (size, leftmost, rightmost)
}
