//! # Return to base
//!
//! There are regions 1 to `n`, and each row of `roads` joins two of them, both ways, in one
//! unit of time. A soldier stands in each region of `sources`. Return, in that order, the
//! least time in which each can reach the region `destination`, or -1 for one who cannot.
//!
//! ## Hints
//!
//! 1. There can be 500 soldiers and 500,000 roads, too many for a search for each soldier.
//!    What do all of their ways have in common?
//!
//! 2. They end in the same region, and a way is as long backwards as forwards. One
//!    breadth-first search from `destination` gives the time from every region.
//!
//! ## Which to use
//!
//! Write `search-from-the-base`. `dijkstra` passes too, but its heap gains nothing
//! when all roads take the same time. `soldier-by-soldier` is only a check.

pub mod cases;

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

/// For each soldier, widen the regions within reach by one road at a time.
///
/// O(s · n · (n + e)) time, O(n) space, where s is the number of soldiers and e that of roads.
fn soldier_by_soldier(
    n: usize,
    roads: &[[usize; 2]],
    sources: &[usize],
    destination: usize,
) -> Vec<Option<usize>> {
    let time_from = |source: usize| {
        let mut in_reach = vec![false; n + 1];
        in_reach[source] = true;
        let mut time = 0;
        while !in_reach[destination] {
            let before = in_reach.clone();
            for &[a, b] in roads {
                in_reach[a] |= before[b];
                in_reach[b] |= before[a];
            }
            if in_reach == before {
                return None;
            }
            time += 1;
        }
        Some(time)
    };
    sources.iter().map(|&source| time_from(source)).collect()
}

/// Run Dijkstra's algorithm from the base, as if the roads took different times.
///
/// The earliest arrival in the heap is the best for its region, unless that has one already.
///
/// O(n + e log e) time, O(n + e) space, where e is the number of roads.
fn dijkstra(
    n: usize,
    roads: &[[usize; 2]],
    sources: &[usize],
    destination: usize,
) -> Vec<Option<usize>> {
    let neighbours = neighbours_of(n, roads);
    let mut times = vec![None; n + 1];
    let mut arrivals = BinaryHeap::from([Reverse((0, destination))]);
    while let Some(Reverse((time, region))) = arrivals.pop() {
        if times[region].is_none() {
            times[region] = Some(time);
            let unsettled = neighbours[region]
                .iter()
                .filter(|&&next| times[next].is_none());
            arrivals.extend(unsettled.map(|&next| Reverse((time + 1, next))));
        }
    }
    sources.iter().map(|&source| times[source]).collect()
}

/// Search breadth first from the base, once, and look each soldier's region up.
///
/// Roads run both ways, so the time from the base to a region is also the time back.
/// Regions leave the queue from the nearest on, so the first time written for one is its least.
///
/// O(n + e) time, O(n + e) space, where e is the number of roads.
fn search_from_the_base(
    n: usize,
    roads: &[[usize; 2]],
    sources: &[usize],
    destination: usize,
) -> Vec<Option<usize>> {
    let neighbours = neighbours_of(n, roads);
    let mut times = vec![None; n + 1];
    times[destination] = Some(0);
    let mut queue = VecDeque::from([(destination, 0)]);
    while let Some((region, time)) = queue.pop_front() {
        for &next in &neighbours[region] {
            if times[next].is_none() {
                times[next] = Some(time + 1);
                queue.push_back((next, time + 1));
            }
        }
    }
    sources.iter().map(|&source| times[source]).collect()
}

fn neighbours_of(n: usize, roads: &[[usize; 2]]) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); n + 1];
    for &[a, b] in roads {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    neighbours
}
