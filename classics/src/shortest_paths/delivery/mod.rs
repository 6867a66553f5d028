//! # Delivery
//!
//! There are villages 1 to `N`. Each row `[a, b, time]` of `road` is a two-way road that
//! takes that time, and two villages may have several roads between them. Return how many
//! villages can be reached from village 1 in time `K` or less, itself included.
//!
//! ## Hints
//!
//! 1. There are only 50 villages, but far too many routes to try, and one with more roads
//!    may be quicker. Of the villages next to village 1, whose best time is certain at once?
//!
//! 2. That of the nearest, since any other way there starts with a road at least as slow.
//!    Keep settling the nearest village that is left, and improve its neighbours' times. That
//!    is Dijkstra's algorithm. Then count the times that are at most `K`.
//!
//! ## Which to use
//!
//! Write `dijkstra`, which still works with 100,000 villages. With only 50, `floyd-warshall`
//! and `bellman-ford` pass as well, and need no heap.

pub mod cases;

use std::{cmp::Reverse, collections::BinaryHeap};

/// Longer than any `K`, and small enough to be added to itself.
const NO_WAY: usize = 1_000_000_000;

/// Go over all the roads again and again, until none shortens the time to a village.
///
/// After k passes, every quickest way of up to k roads has been found. None has more than
/// N - 1, since it visits no village twice.
///
/// O(N · e) time, O(N) space, where e is the number of roads.
fn bellman_ford(villages: usize, roads: &[[usize; 3]], limit: usize) -> usize {
    let mut best = vec![NO_WAY; villages + 1];
    best[1] = 0;
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for &[a, b, time] in roads {
            for (from, to) in [(a, b), (b, a)] {
                if best[from] + time < best[to] {
                    best[to] = best[from] + time;
                    has_changed = true;
                }
            }
        }
    }
    best.iter().filter(|&&time| time <= limit).count()
}

/// Find the time between every two villages, by allowing one more stopover at a time.
///
/// After the turn of `via`, the table is right for ways that stop only in villages 1 to
/// `via`. That is why the loop over `via` must be the outermost.
///
/// O(N³ + e) time, O(N²) space, where e is the number of roads.
fn floyd_warshall(villages: usize, roads: &[[usize; 3]], limit: usize) -> usize {
    let mut best = vec![vec![NO_WAY; villages + 1]; villages + 1];
    for (village, row) in best.iter_mut().enumerate() {
        row[village] = 0;
    }
    for &[a, b, time] in roads {
        // Of several roads between the same two villages, only the quickest matters.
        best[a][b] = best[a][b].min(time);
        best[b][a] = best[a][b];
    }
    for via in 1..=villages {
        for from in 1..=villages {
            for to in 1..=villages {
                best[from][to] = best[from][to].min(best[from][via] + best[via][to]);
            }
        }
    }
    best[1].iter().filter(|&&time| time <= limit).count()
}

/// Settle the villages from the nearest to the furthest, with a heap of arrival times.
///
/// The earliest arrival in the heap cannot be beaten: any other way there goes through an
/// arrival that is no earlier, and no road takes negative time.
///
/// O(e log e) time, O(e) space, where e is the number of roads.
fn dijkstra(villages: usize, roads: &[[usize; 3]], limit: usize) -> usize {
    let mut neighbours = vec![Vec::new(); villages + 1];
    for &[a, b, time] in roads {
        neighbours[a].push((b, time));
        neighbours[b].push((a, time));
    }
    let mut best = vec![NO_WAY; villages + 1];
    best[1] = 0;
    let mut arrivals = BinaryHeap::from([Reverse((0, 1))]);
    while let Some(Reverse((arrival, village))) = arrivals.pop() {
        if arrival > best[village] {
            continue; // A quicker way here was found after this one was pushed.
        }
        for &(next, time) in &neighbours[village] {
            if arrival + time < best[next] {
                best[next] = arrival + time;
                arrivals.push(Reverse((best[next], next)));
            }
        }
    }
    best.iter().filter(|&&time| time <= limit).count()
}
