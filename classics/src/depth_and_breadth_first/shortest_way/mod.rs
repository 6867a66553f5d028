//! # Shortest way
//!
//! In the grid `maps`, 1 is open and 0 is a wall. Walk from the top left square to
//! the bottom right one, by steps up, down, left and right. Return the fewest squares
//! on such a way, counting both ends, or -1 if there is none.
//!
//! ## Hints
//!
//! 1. A map has at most 10,000 squares, but far too many ways through it to walk them all.
//!    In what order must you visit squares, so that you first reach each by a shortest way?
//!
//! 2. Visit all squares at distance 1, then all at distance 2, and so on: the first arrival
//!    anywhere is then by a shortest way. That is a breadth-first search, with a queue.
//!
//! ## Which to use
//!
//! Write `breadth-first`, as for any shortest way whose steps all cost the same. A
//! depth-first search does not arrive by the shortest way first, so it must visit squares
//! again and again, and runs out of time.

pub mod cases;

use std::collections::VecDeque;

/// Give each square one more than its best neighbour, until nothing changes.
///
/// A square's number is always the length of some real way to it. Each sweep settles at
/// least the next square of every shortest way, so in the end all are right.
///
/// O(n⁴) time, O(n²) space, where n is the longer side of the map.
fn sweep_until_stable(maps: &[Vec<usize>]) -> Option<usize> {
    let (height, width) = (maps.len(), maps[0].len());
    let far = height * width + 1;
    // With a frame around the map, so that every square has four neighbours.
    let mut best = vec![vec![far; width + 2]; height + 2];
    best[1][1] = 1;
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for y in 1..=height {
            for x in (1..=width).filter(|x| maps[y - 1][x - 1] == 1) {
                let nearest = best[y - 1][x]
                    .min(best[y + 1][x])
                    .min(best[y][x - 1])
                    .min(best[y][x + 1]);
                if nearest + 1 < best[y][x] {
                    best[y][x] = nearest + 1;
                    has_changed = true;
                }
            }
        }
    }
    Some(best[height][width]).filter(|&squares| squares < far)
}

/// Visit the squares in order of distance, with a queue.
///
/// The first way to reach a square is then a shortest one. A square is closed when
/// it is *put into* the queue. If it were closed only when taken out, it could be
/// queued once for each way that leads to it.
///
/// O(n²) time, O(n²) space, where n is the longer side of the map.
fn breadth_first(maps: &[Vec<usize>]) -> Option<usize> {
    let (height, width) = (maps.len(), maps[0].len());
    let mut open = maps.to_vec();
    open[0][0] = 0;
    let mut queue = VecDeque::from([(0_usize, 0_usize, 1)]);
    while let Some((y, x, squares)) = queue.pop_front() {
        if (y, x) == (height - 1, width - 1) {
            return Some(squares);
        }
        // A step back from 0 wraps round to a huge index, which is off the map too.
        for (y, x) in [
            (y + 1, x),
            (y, x + 1),
            (y.wrapping_sub(1), x),
            (y, x.wrapping_sub(1)),
        ] {
            if y < height && x < width && open[y][x] == 1 {
                open[y][x] = 0;
                queue.push_back((y, x, squares + 1));
            }
        }
    }
    None
}
