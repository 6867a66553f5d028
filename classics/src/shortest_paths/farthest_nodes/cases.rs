//! The rules of the input, and the inputs that solutions are tried on.

use super::{queue_and_distances, relax_edges, ring_by_ring};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, edge: &[[usize; 2]]) {
    check.value("n", n, 2..=20_000);
    check.length("edge", edge.len(), 1..=50_000);
    check.each("edge[i][j]", edge.iter().flatten(), up_to("n", 1..=n));
    check.assume(
        pick("the graph is connected", "모든 노드가 이어져 있습니다"),
        || is_connected(n, edge),
    );
}

const EXAMPLES: &[Example] = &[(
    "6, [[3, 6], [4, 3], [3, 2], [1, 3], [1, 2], [2, 4], [5, 2]]",
    "3",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "3, [[2, 1], [3, 1]]",
            about: pick(
                "Node 1 comes second in each edge, and all the other nodes are next to it.",
                "1번 노드가 간선의 뒤쪽에만 나오고, 나머지 노드는 모두 1번 노드의 이웃입니다.",
            ),
        },
        Trap {
            input: "3, [[1, 2], [2, 3], [1, 3]]",
            about: pick(
                "Node 3 is next to node 1, but the edges of a longer way to it come first.",
                "3번 노드는 1번 노드의 이웃이지만, 돌아가는 길의 간선이 먼저 나옵니다.",
            ),
        },
        Trap {
            input: "4, [[1, 2], [1, 3], [2, 4], [3, 4]]",
            about: pick(
                "Two shortest paths lead to node 4, which counts only once.",
                "4번 노드로 가는 최단 경로가 둘이지만 한 번만 세어야 합니다.",
            ),
        },
    ]
}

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
    number: 49189;
    title: "가장 먼 노드";
    level: 3;
    solution(n: usize, edge: Vec<[usize; 2]>) -> usize;
    approaches: [relax_edges if n <= 2000, queue_and_distances, ring_by_ring];
    exam_exponent: Some(1);
    size: n, in 2..=20_000;
    shapes: [chain, ladder, hub];
    timed_up_to: 200;
}
