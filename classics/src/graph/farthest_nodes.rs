//! # 49189 · 가장 먼 노드 · level 3
//!
//! A graph has the nodes 1 to `n`, and each row of `vertex` is an edge that works
//! both ways. Return how many nodes are the farthest from node 1, by the number of
//! edges on their shortest paths.
//!
//! 1번부터 `n`번까지의 노드가 있고 `vertex`의 각 행은 양방향 간선입니다. 최단 경로의 간선
//! 수로 따졌을 때 1번 노드에서 가장 먼 노드가 몇 개인지 구합니다.

use crate::prelude::*;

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

fn rules(check: &mut Rules, n: usize, vertex: &[[usize; 2]]) {
    check.value("n", n, 2..=20_000);
    check.length("vertex", vertex.len(), 1..=50_000);
    check.each("vertex[i][j]", vertex.iter().flatten(), up_to("n", 1..=n));
    check.assume(
        "the graph is connected",
        "모든 노드가 이어져 있습니다",
        || is_connected(n, vertex),
    );
}

const EXAMPLES: &[Example] = &[(
    "6, [[3, 6], [4, 3], [3, 2], [1, 3], [1, 2], [2, 4], [5, 2]]",
    "3",
)];

const TRAPS: &[Trap] = &[
    Trap {
        input: "3, [[2, 1], [3, 1]]",
        english: "Node 1 comes second in each edge, and all the other nodes are next to it.",
        korean: "1번 노드가 간선의 뒤쪽에만 나오고, 나머지 노드는 모두 1번 노드의 이웃입니다.",
    },
    Trap {
        input: "3, [[1, 2], [2, 3], [1, 3]]",
        english: "Node 3 is next to node 1, but the edges of a longer way to it come first.",
        korean: "3번 노드는 1번 노드의 이웃이지만, 돌아가는 길의 간선이 먼저 나옵니다.",
    },
    Trap {
        input: "4, [[1, 2], [1, 3], [2, 4], [3, 4]]",
        english: "Two shortest paths lead to node 4, which counts only once.",
        korean: "4번 노드로 가는 최단 경로가 둘이지만 한 번만 세어야 합니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let mut edges = rng.tree(1..=n);
    for _ in 0..rng.usize(0..=3 * n / 2) {
        edges.push([rng.usize(1..=n), rng.usize(1..=n)]);
    }
    (n, rng.shuffled(edges))
}

/// About the deepest that a search can go, and the two nodes at its end tie.
fn chain(n: usize, rng: &mut Rng) -> Input {
    let mut edges: Vec<_> = (1..n - 1).map(|node| [node, node + 1]).collect();
    edges.push([1.max(n - 2), n]);
    (n, rng.shuffled(edges))
}

/// Pairs of nodes, each joined to both of the next, so shortest paths keep doubling.
fn ladder(n: usize, _: &mut Rng) -> Input {
    let pair_before = |node: usize| {
        [node / 2 * 2 - 2, node / 2 * 2 - 1]
            .into_iter()
            .filter(|&earlier| earlier > 0)
    };
    (
        n,
        (2..=n)
            .flat_map(|node| pair_before(node).map(move |earlier| [earlier, node]))
            .collect(),
    )
}

/// The largest answer and the most edges: every other node is next to node 1.
fn hub(n: usize, rng: &mut Rng) -> Input {
    let mut edges: Vec<_> = (2..=n).map(|node| [1, node]).collect();
    edges.resize_with(5 * n / 2, || [rng.usize(2..=n), rng.usize(2..=n)]);
    (n, rng.shuffled(edges))
}

classic! {
    solution(n: usize, vertex: Vec<[usize; 2]>) -> usize;
    approaches: [relax_edges if n <= 2000, ring_by_ring];
    size: n, in 2..=20_000;
    shapes: [chain, ladder, hub];
    timed_up_to: 200;
}
