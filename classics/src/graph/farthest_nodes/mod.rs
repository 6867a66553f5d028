//! # Farthest nodes
//!
//! A graph has the nodes 1 to `n`, and each row of `vertex` is an edge that works
//! both ways. Return how many nodes are the farthest from node 1, by the number of
//! edges on their shortest paths.

pub mod cases;

/// Shorten distances along every edge, until none can be shortened.
///
/// O(n · edges) time, O(n) space.
fn relax_edges(n: usize, vertex: &[[usize; 2]]) -> usize {
    // No path has n edges, so n stands for a node that has not been reached.
    let mut distance = vec![n; n + 1];
    distance[1] = 0;
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for (from, to) in vertex.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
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

/// Spread out from node 1 one ring at a time, and count the last ring.
///
/// The new neighbours of the nodes at distance d are exactly those at d + 1. A node
/// is marked when it is first seen, so that it joins only one ring, once. Lists of
/// neighbours keep this small, where a matrix would have 400 million entries.
///
/// O(n + edges) time, O(n + edges) space.
fn ring_by_ring(n: usize, vertex: &[[usize; 2]]) -> usize {
    let mut neighbours = vec![Vec::new(); n + 1];
    for &[a, b] in vertex {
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
