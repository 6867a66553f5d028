//! # Shared taxi
//!
//! There are points 1 to `n`, and each row `[c, d, fare]` of `fares` is a road that costs
//! that fare in either direction. Two people start at `s`; one lives at `a` and the other at
//! `b`. They may share a taxi, for a single fare, as far as they like or not at all, and then
//! each goes on alone. Return the least that they pay in all. Both homes can be reached.
//!
//! ## Hints
//!
//! 1. There are too many routes to try, but only 200 points. What one fact about the
//!    journey would let you work out its least cost?
//!
//! 2. The point at which the two part. The cost is then the sum of the cheapest fares from
//!    there to `s`, `a` and `b`. Run Dijkstra's algorithm from those three, and try every point.
//!
//! ## Which to use
//!
//! Write `three-dijkstras`. `floyd-warshall` is shorter and is fine in Java and JavaScript,
//! but its eight million steps take Python seconds. `every-set-of-roads` is there to check
//! that one parting point is enough.

pub mod cases;

use std::{cmp::Reverse, collections::BinaryHeap};

/// Above the dearest way, 199 roads at 100,000. Three of it still add up within 32 bits.
const NO_WAY: usize = 20_000_000;

/// Try every set of roads to pay for, and keep the cheapest that leads to both homes.
///
/// O(2ᵉ · n · e) time, O(n + e) space, where e is the number of roads.
fn every_set_of_roads(n: usize, start: usize, a: usize, b: usize, fares: &[[usize; 3]]) -> usize {
    let mut cheapest = NO_WAY;
    for set in 0..1_usize << fares.len() {
        let paid_for: Vec<[usize; 3]> = (0..fares.len())
            .filter(|road| set >> road & 1 == 1)
            .map(|road| fares[road])
            .collect();
        let is_reached = reached_from(n, start, &paid_for);
        if is_reached[a] && is_reached[b] {
            cheapest = cheapest.min(paid_for.iter().map(|[_, _, fare]| fare).sum());
        }
    }
    cheapest
}

/// Whether `roads` lead from `start` to each point.
fn reached_from(n: usize, start: usize, roads: &[[usize; 3]]) -> Vec<bool> {
    let mut is_reached = vec![false; n + 1];
    is_reached[start] = true;
    while let Some(&[c, d, _]) = roads
        .iter()
        .find(|&&[c, d, _]| is_reached[c] != is_reached[d])
    {
        is_reached[c] = true;
        is_reached[d] = true;
    }
    is_reached
}

/// Find the cheapest fare between every two points, and then try each as the place to part.
///
/// After the turn of `via`, the table is right for ways that pass only points 1 to `via`.
/// That is why the loop over `via` must be the outermost.
///
/// O(n³) time, O(n²) space, where n is the number of points.
fn floyd_warshall(n: usize, start: usize, a: usize, b: usize, fares: &[[usize; 3]]) -> usize {
    let mut cheapest = vec![vec![NO_WAY; n + 1]; n + 1];
    for (point, row) in cheapest.iter_mut().enumerate() {
        row[point] = 0;
    }
    for &[from, to, fare] in fares {
        cheapest[from][to] = fare;
        cheapest[to][from] = fare;
    }
    for via in 1..=n {
        for from in 1..=n {
            for to in 1..=n {
                let by_way_of_via = cheapest[from][via] + cheapest[via][to];
                cheapest[from][to] = cheapest[from][to].min(by_way_of_via);
            }
        }
    }
    (1..=n)
        .map(|parting| cheapest[start][parting] + cheapest[parting][a] + cheapest[parting][b])
        .fold(NO_WAY, usize::min)
}

/// Find the fares from the start and from each home, and part where their sum is least.
///
/// Once the parting point is chosen, the three legs do not affect each other. A fare is the
/// same in both directions, so the legs to the homes can be measured from the homes, which
/// takes three searches and not one for each point. To part at the start is not to share.
///
/// O(n + e log e) time, O(n + e) space, where e is the number of roads.
fn three_dijkstras(n: usize, start: usize, a: usize, b: usize, fares: &[[usize; 3]]) -> usize {
    let mut neighbours = vec![Vec::new(); n + 1];
    for &[from, to, fare] in fares {
        neighbours[from].push((to, fare));
        neighbours[to].push((from, fare));
    }
    let [shared, to_a, to_b] = [start, a, b].map(|end| cheapest_from(end, &neighbours));
    (1..=n)
        .map(|parting| shared[parting] + to_a[parting] + to_b[parting])
        .fold(NO_WAY, usize::min)
}

fn cheapest_from(source: usize, neighbours: &[Vec<(usize, usize)>]) -> Vec<usize> {
    let mut cheapest = vec![NO_WAY; neighbours.len()];
    cheapest[source] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, source))]);
    while let Some(Reverse((paid, point))) = heap.pop() {
        if paid > cheapest[point] {
            continue; // A cheaper way here was found after this one was pushed.
        }
        for &(next, fare) in &neighbours[point] {
            if paid + fare < cheapest[next] {
                cheapest[next] = paid + fare;
                heap.push(Reverse((cheapest[next], next)));
            }
        }
    }
    cheapest
}
