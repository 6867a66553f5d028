//! The rules of the input, and the inputs that solutions are tried on.

use super::{children_first, cut_each_edge, peel_leaves};
use crate::prelude::*;

const HEAVIEST: i64 = 1_000_000;

fn rules(check: &mut Rules, a: &[i64], edges: &[[usize; 2]]) {
    check.length("a", a.len(), 2..=300_000);
    check.each("a[i]", a, -HEAVIEST..=HEAVIEST);
    check.promise("edges.length = a.length - 1", || edges.len() + 1 == a.len());
    check.each(
        "edges[i][j]",
        edges.as_flattened(),
        up_to("a.length - 1", 0..=a.len().saturating_sub(1)),
    );
    check.promise(
        pick("the edges form a tree", "간선들은 트리를 이룹니다"),
        || has_no_cycle(a.len(), edges),
    );
}

/// By union-find, which is much quicker than a search on 300,000 nodes.
fn has_no_cycle(nodes: usize, edges: &[[usize; 2]]) -> bool {
    let mut leader: Vec<_> = (0..nodes).collect();
    edges.iter().all(|edge| {
        let [u, v] = edge.map(|mut node| {
            while leader[node] != node {
                leader[node] = leader[leader[node]];
                node = leader[node];
            }
            node
        });
        leader[v] = u;
        u != v
    })
}

const EXAMPLES: &[Example] = &[
    ("[-5, 0, 2, 1, 2], [[0, 1], [3, 4], [2, 3], [0, 3]]", "9"),
    ("[0, 1, 0], [[0, 1], [1, 2]]", "-1"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 0, 0, -1], [[1, 0], [3, 2], [2, 1]]",
            about: pick(
                "A weight must pass through nodes that are 0 already, and each edge names its higher node first.",
                "이미 0인 정점들을 거쳐 가중치를 옮겨야 하고, 간선마다 번호가 큰 정점이 먼저 나옵니다.",
            ),
        },
        Trap {
            input: "[0, 0, 3, -3], [[0, 1], [1, 2], [1, 3]]",
            about: pick(
                "Two leaves cancel out at their neighbour, so nothing has to reach node 0.",
                "두 리프의 가중치가 이웃 정점에서 상쇄되어 0번 정점까지 갈 필요가 없습니다.",
            ),
        },
        Trap {
            input: "[0, 0], [[0, 1]]",
            about: pick(
                "Every weight is 0 from the start.",
                "처음부터 모든 가중치가 0입니다.",
            ),
        },
        Trap {
            input: "[-2, 1], [[0, 1]]",
            about: pick(
                "The weights add up to a negative number.",
                "가중치의 합이 음수입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let most = rng.one_of(&[1, 3, 9, 9, HEAVIEST]);
    let mut a: Vec<_> = (0..n).map(|_| rng.i64(-most..=most)).collect();
    // Most inputs can be solved: the weights are changed until their total is 0.
    if !rng.one_in(8) {
        let mut excess: i64 = a.iter().sum();
        for weight in &mut a {
            let changed = (*weight - excess).clamp(-most, most);
            excess -= *weight - changed;
            *weight = changed;
        }
    }
    let edges = rng.tree(0..=n - 1).into_iter();
    (
        a,
        edges.map(|[u, v]| rng.either_order(u, v).into()).collect(),
    )
}

/// The deepest tree and the largest answer: one half of a chain owes the other all it can.
fn one_chain(n: usize, _: &mut Rng) -> Input {
    let mut a = vec![0; n];
    a[..n / 2].fill(HEAVIEST);
    a[n - n / 2..].fill(-HEAVIEST);
    (a, (1..n).map(|node| [node - 1, node]).collect())
}

/// The total is 2³², which is 0 in an `int`, if there are enough nodes. All are joined to the last.
fn heavy_star(n: usize, _: &mut Rng) -> Input {
    let mut left = 1 << 32;
    let mut a = vec![0; n];
    for weight in &mut a {
        *weight = HEAVIEST.min(left);
        left -= *weight;
    }
    (a, (0..n - 1).map(|node| [node, n - 1]).collect())
}

/// Python files that the site accepts set a recursion limit of 300,000, which is just too low
/// for this tree, since the calls that lead to the search count too.
fn is_longest_chain(edges: &[[usize; 2]]) -> bool {
    edges.len() == 299_999 && edges.iter().all(|&[u, v]| u.abs_diff(v) == 1)
}

classic! {
    number: 76503;
    title: "모두 0으로 만들기";
    level: 3;
    solution(a: Vec<i64>, edges: Vec<[usize; 2]>) -> Option<u64>;
    approaches: [cut_each_edge if a.len() <= 100, peel_leaves if a.len() <= 30_000, children_first];
    exam_exponent: Some(1);
    size: a.len(), in 2..=300_000;
    shapes: [one_chain, heavy_star];
    timed_up_to: 500;
    draws: |n| if n <= 12 { 100 } else { 10 };
    untested_by_site: is_longest_chain(edges);
    too_wide_for_javascript: children_first(a, edges) > Some(1 << 53);
}
