//! # Race track
//!
//! In the square grid `board`, 0 is free and 1 is a wall. Build a track from the top
//! left square to the bottom right one. Each step up, down, left or right costs 100,
//! and each corner 500 more. Return the lowest cost.
//!
//! ## Hints
//!
//! 1. The board is at most 25 by 25, but has too many tracks to try. Two tracks reach the
//!    same square, for 2,100 and for 2,300. Is it always safe to drop the dearer?
//!
//! 2. The next step's cost depends on how you entered the square, so keep one cost for
//!    entering it horizontally and one for vertically. Steps cost 100 or 600, so take the
//!    cheapest state first: Dijkstra's algorithm.
//!
//! ## Which to use
//!
//! Write `dijkstra`, which expands each state once. `requeue-when-cheaper` needs no heap,
//! which JavaScript lacks, and is quick enough for a board this small.
//! `straight-by-straight` is a check that uses no directions.

pub mod cases;

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

/// Lay whole straights from every square, until no square gets cheaper.
///
/// Each straight is charged for the corner at its start, so no direction need be
/// remembered. The first has no corner, and gets its 500 back at the end.
///
/// O(n⁵) time, O(n³) space, where n is the side of the board.
fn straight_by_straight(board: &[Vec<usize>]) -> usize {
    cost_by_straights(board).expect("a track can be built")
}

fn cost_by_straights(board: &[Vec<usize>]) -> Option<usize> {
    let n = board.len();
    let mut best: Vec<Vec<Option<usize>>> = vec![vec![None; n]; n];
    best[0][0] = Some(0);
    let mut improved = vec![(0_usize, 0_usize)];
    while !improved.is_empty() {
        for (from_y, from_x) in std::mem::take(&mut improved) {
            for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                let (mut y, mut x, mut cost) = (from_y, from_x, best[from_y][from_x]? + 500);
                loop {
                    (y, x) = (y.wrapping_add_signed(down), x.wrapping_add_signed(right));
                    if y >= n || x >= n || board[y][x] == 1 {
                        break;
                    }
                    cost += 100;
                    if best[y][x].is_none_or(|known| cost < known) {
                        best[y][x] = Some(cost);
                        improved.push((y, x));
                    }
                }
            }
        }
        improved.sort_unstable();
        improved.dedup();
    }
    Some(best[n - 1][n - 1]? - 500)
}

/// Keep a cost for each square and axis, and queue it again whenever it gets cheaper.
///
/// A plain queue does not give the cheapest first, so a cost that has been passed on may
/// yet fall. Only when the queue is empty are all costs final.
///
/// O(n⁴) time, O(n²) space, where n is the side of the board.
fn requeue_when_cheaper(board: &[Vec<usize>]) -> usize {
    const HORIZONTAL: usize = 0;
    const VERTICAL: usize = 1;
    let n = board.len();
    let mut best = vec![vec![[usize::MAX; 2]; n]; n];
    best[0][0] = [0, 0];
    let mut is_queued = vec![vec![[false; 2]; n]; n];
    let mut queue = VecDeque::from([(0_usize, 0_usize, HORIZONTAL), (0, 0, VERTICAL)]);
    while let Some((y, x, axis)) = queue.pop_front() {
        is_queued[y][x][axis] = false;
        let so_far = best[y][x][axis];
        // A step back from 0 wraps round to a huge index, which is off the board too.
        for (y, x, next_axis) in [
            (y, x + 1, HORIZONTAL),
            (y, x.wrapping_sub(1), HORIZONTAL),
            (y + 1, x, VERTICAL),
            (y.wrapping_sub(1), x, VERTICAL),
        ] {
            let cost = so_far + if next_axis == axis { 100 } else { 600 };
            if y < n && x < n && board[y][x] == 0 && cost < best[y][x][next_axis] {
                best[y][x][next_axis] = cost;
                if !is_queued[y][x][next_axis] {
                    is_queued[y][x][next_axis] = true;
                    queue.push_back((y, x, next_axis));
                }
            }
        }
    }
    best[n - 1][n - 1][HORIZONTAL].min(best[n - 1][n - 1][VERTICAL])
}

/// Run Dijkstra's algorithm on pairs of a square and the axis of arrival.
///
/// The cheapest way to a square may face the wrong way, and lose to one that costs a
/// little more but needs no corner. So a square is two nodes: entered horizontally
/// (`ACROSS`), and entered vertically (`ALONG`). Steps differ in cost, so a heap takes
/// the place of the queue.
///
/// O(n² log n) time, O(n²) space, where n is the side of the board.
fn dijkstra(board: &[Vec<usize>]) -> usize {
    const ACROSS: usize = 0;
    const ALONG: usize = 1;
    let n = board.len();
    let mut is_settled = vec![vec![[false; 2]; n]; n];
    let mut heap =
        BinaryHeap::from([ACROSS, ALONG].map(|axis| Reverse((0, 0_usize, 0_usize, axis))));
    while let Some(Reverse((cost, y, x, axis))) = heap.pop() {
        if (y, x) == (n - 1, n - 1) {
            return cost;
        }
        if is_settled[y][x][axis] {
            continue;
        }
        is_settled[y][x][axis] = true;
        // A step back from 0 wraps round to a huge index, which is off the board too.
        for (y, x, next_axis) in [
            (y, x + 1, ACROSS),
            (y, x.wrapping_sub(1), ACROSS),
            (y + 1, x, ALONG),
            (y.wrapping_sub(1), x, ALONG),
        ] {
            if y < n && x < n && board[y][x] == 0 {
                let step = if next_axis == axis { 100 } else { 600 };
                heap.push(Reverse((cost + step, y, x, next_axis)));
            }
        }
    }
    unreachable!("a track can be built")
}
