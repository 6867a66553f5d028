//! # Connecting islands
//!
//! There are `n` islands, numbered from 0. Each row `[a, b, cost]` of `costs` is a
//! bridge that could be built between two of them. Return the least total cost of
//! bridges over which every island can reach every other.
//!
//! ## Hints
//!
//! 1. 100 islands can have 4,950 bridges, far too many to try every choice of them. Is
//!    there ever a reason to leave out the cheapest bridge? And when is a bridge useless,
//!    however cheap?
//!
//! 2. A bridge is useless if its islands can already reach each other. Go from the cheapest
//!    up and build all the others, keeping the connected groups in a union-find. That is
//!    Kruskal's algorithm for a minimum spanning tree.
//!
//! ## Which to use
//!
//! Write `kruskal`, since the bridges come as a list that is ready to sort.
//! `prim-with-heap` is as good, and better if you already have each island's neighbours.
//! `prim` needs neither a heap nor a union-find, and is fast enough for 100 islands.

pub mod cases;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Grow one territory from island 0, always by the cheapest bridge out of it.
///
/// Some bridge must leave the territory. Adding the cheapest to a plan without it closes
/// a cycle, which leaves the territory by another bridge too. Dropping that one keeps
/// everything connected and costs no more. Each round reads all of the up to n² / 2
/// bridges.
///
/// O(n³) time, O(n) space, where n is the number of islands.
fn prim(n: usize, costs: &[[usize; 3]]) -> usize {
    let mut is_reached = vec![false; n];
    is_reached[0] = true;
    let mut total = 0;
    while let Some(&[a, b, cost]) = costs
        .iter()
        .filter(|&&[a, b, _]| is_reached[a] != is_reached[b])
        .min_by_key(|&&[_, _, cost]| cost)
    {
        (is_reached[a], is_reached[b]) = (true, true);
        total += cost;
    }
    total
}

/// Grow the same territory, with the bridges out of it waiting in a heap.
///
/// The heap hands over the cheapest without reading them all. A bridge whose far end was
/// reached while it waited is thrown away when it comes out.
///
/// O(n² log n) time, O(n²) space, where n is the number of islands.
fn prim_with_heap(n: usize, costs: &[[usize; 3]]) -> usize {
    let mut bridges_from = vec![Vec::new(); n];
    for &[a, b, cost] in costs {
        bridges_from[a].push((cost, b));
        bridges_from[b].push((cost, a));
    }
    let mut is_reached = vec![false; n];
    // `Reverse` makes the cheapest come out first. Island 0 is reached for nothing.
    let mut waiting = BinaryHeap::from([Reverse((0, 0))]);
    let mut total = 0;
    while let Some(Reverse((cost, island))) = waiting.pop() {
        if !is_reached[island] {
            is_reached[island] = true;
            total += cost;
            let outwards = bridges_from[island]
                .iter()
                .filter(|&&(_, to)| !is_reached[to]);
            waiting.extend(outwards.copied().map(Reverse));
        }
    }
    total
}

/// Take the bridges from the cheapest up, and build each that joins two groups.
///
/// A bridge inside a group only closes a cycle, of which it is the dearest part.
/// To tell groups apart, each island points to another of its group, and following
/// the pointers ends at the group's leader. Joining two groups points one *leader*
/// at the other, which moves all its followers at once.
///
/// O(n² log n) time, O(n²) space, where n is the number of islands.
fn kruskal(n: usize, costs: &[[usize; 3]]) -> usize {
    let mut bridges = costs.to_vec();
    bridges.sort_by_key(|&[_, _, cost]| cost);
    let mut points_to: Vec<usize> = (0..n).collect();
    let mut total = 0;
    for [a, b, cost] in bridges {
        let (a, b) = (leader(&mut points_to, a), leader(&mut points_to, b));
        if a != b {
            points_to[a] = b;
            total += cost;
        }
    }
    total
}

/// Also points each island on the way straight at the leader, for next time.
fn leader(points_to: &mut [usize], island: usize) -> usize {
    if points_to[island] != island {
        points_to[island] = leader(points_to, points_to[island]);
    }
    points_to[island]
}
