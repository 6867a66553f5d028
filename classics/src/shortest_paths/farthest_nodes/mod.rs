//! # Farthest nodes
//!
//! A graph has the nodes 1 to `n`, and each row of `edge` joins two of them, in
//! both directions. Return how many nodes are the farthest from node 1, by the number
//! of edges on their shortest paths.
//!
//! ## Hints
//!
//! 1. With 20,000 nodes and 50,000 edges, you cannot search anew for each node. If you knew
//!    all the nodes at distance 2, how would you find those at distance 3?
//!
//! 2. The unseen neighbours of the nodes at distance d are the nodes at d + 1. Keep a list
//!    of neighbours for each node, search breadth first from node 1, and count the nodes at
//!    the last distance.
//!
//! ## Which to use
//!
//! Write `ring-by-ring`, which needs no distances. `queue-and-distances` is as quick, and
//! is the one to write when the distances themselves are wanted. `relax-edges` is too slow
//! for a long chain, and is only a check.

pub mod cases;

use std::collections::VecDeque;

/// Shorten distances along every edge, until none can be shortened.
///
/// This is Bellman and Ford's method. After k passes, every node within k edges of node 1
/// has its true distance.
///
/// O(n · e) time, O(n) space, where n is the number of nodes, and e of edges.
fn relax_edges(n: usize, edge: &[[usize; 2]]) -> usize {
    // No path has n edges, so n stands for a node that has not been reached.
    let mut distance = vec![n; n + 1];
    distance[1] = 0;
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for (from, to) in edge.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            if distance[from] + 1 < distance[to] {
                distance[to] = distance[from] + 1;
                has_changed = true;
            }
        }
    }
    distance.retain(|&edges| edges < n);
    let farthest = distance.iter().max();
    distance
        .iter()
        .filter(|&edges| Some(edges) == farthest)
        .count()
}

/// Find every node's distance with a queue, and count those with the greatest.
///
/// Nodes leave the queue in order of distance, so the first distance that a node is given
/// is its least, and the last node to leave is one of the farthest.
///
/// O(n + e) time, O(n + e) space, where n is the number of nodes, and e of edges.
fn queue_and_distances(n: usize, edge: &[[usize; 2]]) -> usize {
    let mut neighbours = vec![Vec::new(); n + 1];
    for &[a, b] in edge {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut distances = vec![None; n + 1];
    distances[1] = Some(0);
    let mut farthest = 0;
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((node, distance)) = queue.pop_front() {
        farthest = distance;
        for &next in &neighbours[node] {
            if distances[next].is_none() {
                distances[next] = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
        .iter()
        .filter(|&&distance| distance == Some(farthest))
        .count()
}

/// Spread out from node 1 one ring at a time, and count the last ring.
///
/// The new neighbours of the nodes at distance d are exactly those at d + 1. A node
/// is marked when it is first seen, so that it joins only one ring, once. Lists of
/// neighbours keep this small, where a matrix would have 400 million entries.
///
/// O(n + e) time, O(n + e) space, where n is the number of nodes, and e of edges.
fn ring_by_ring(n: usize, edge: &[[usize; 2]]) -> usize {
    let mut neighbours = vec![Vec::new(); n + 1];
    for &[a, b] in edge {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut is_seen = vec![false; n + 1];
    is_seen[1] = true;
    let mut ring = vec![1];
    loop {
        let mut next_ring = Vec::new();
        for &next in ring.iter().flat_map(|&node| &neighbours[node]) {
            if !is_seen[next] {
                is_seen[next] = true;
                next_ring.push(next);
            }
        }
        if next_ring.is_empty() {
            return ring.len();
        }
        ring = next_ring;
    }
}
