//! The rules of the input, and the inputs that solutions are tried on.

use super::{insert_from_the_top, row_by_row, split_at_the_root};
use crate::prelude::*;

fn rules(check: &mut Rules, nodeinfo: &[[usize; 2]]) {
    check.length("nodeinfo", nodeinfo.len(), 1..=10_000);
    check.each("nodeinfo[i][j]", nodeinfo.iter().flatten(), 0..=100_000);
    check.distinct("nodeinfo[i][0]", nodeinfo.iter().map(|[x, _]| x));
    let mut heights: Vec<usize> = nodeinfo.iter().map(|&[_, y]| y).collect();
    heights.sort_unstable();
    heights.dedup();
    check.promise(
        pick(
            "the tree is at most 1,000 deep",
            "트리의 깊이는 1,000 이하입니다",
        ),
        || heights.len() - 1 <= 1000,
    );
    check.promise(
        pick(
            "the nodes form such a tree, with one height for each depth",
            "노드들은 조건에 맞는 트리를 이루고, 깊이가 같으면 y 좌표도 같습니다",
        ),
        || is_tree(nodeinfo.to_vec(), &heights),
    );
}

/// Whether one of `nodes` is at the last of `heights`, with such a tree on each side.
fn is_tree(mut nodes: Vec<[usize; 2]>, heights: &[usize]) -> bool {
    let Some(root) = nodes.iter().position(|[_, y]| Some(y) == heights.last()) else {
        return nodes.is_empty();
    };
    let [root_x, _] = nodes.swap_remove(root);
    let (left, right) = nodes.into_iter().partition(|&[x, _]| x < root_x);
    let lower = &heights[..heights.len() - 1];
    is_tree(left, lower) && is_tree(right, lower)
}

const EXAMPLES: &[Example] = &[(
    "[[5,3], [11,5], [13,3], [3,5], [6,1], [1,3], [8,6], [7,2], [2,2]]",
    "[[7,4,6,9,1,8,5,2,3], [9,6,5,8,1,4,3,2,7]]",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[0, 0]]",
            about: pick(
                "The root is the only node, and both of its coordinates are 0.",
                "노드가 루트 하나뿐이고 두 좌표가 모두 0입니다.",
            ),
        },
        Trap {
            input: "[[5, 2], [0, 1], [6, 1], [4, 0]]",
            about: pick(
                "The lowest node is nearer to the root's right child, but belongs to the left one.",
                "맨 아래 노드는 루트의 오른쪽 자식에 더 가깝지만 왼쪽 자식 밑에 달립니다.",
            ),
        },
        Trap {
            input: "[[1, 9], [100000, 100000], [0, 0]]",
            about: pick(
                "The rows are far apart, and the root is at the largest coordinates.",
                "층 사이의 간격이 1이 아니고, 루트의 좌표가 최댓값입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let mut depths = Vec::new();
    grow(n, 0, &mut depths, rng);
    placed(&depths, rng)
}

/// A zigzag of up to 1,000 nodes, with all others in a bushy tree beside it.
fn deepest(n: usize, rng: &mut Rng) -> Input {
    let chain = n.min(1000);
    let mut depths: Vec<usize> = (1..chain).step_by(2).collect();
    depths.extend((0..chain).step_by(2).rev());
    grow(n - chain, 1, &mut depths, rng);
    placed(&depths, rng)
}

/// Adds the depths of a random subtree of `size` nodes, from left to right.
fn grow(size: usize, depth: usize, depths: &mut Vec<usize>, rng: &mut Rng) {
    if size > 0 {
        let left = rng.usize(..size);
        grow(left, depth + 1, depths, rng);
        depths.push(depth);
        grow(size - 1 - left, depth + 1, depths, rng);
    }
}

/// Gives coordinates to nodes whose depths are listed from left to right.
fn placed(depths: &[usize], rng: &mut Rng) -> Input {
    let rows = depths.iter().max().map_or(0, |deepest| deepest + 1);
    let [xs, ys] = [depths.len(), rows].map(|count| {
        let highest = rng.ceiling(count, 100_000).max(count);
        rng.ascending(count, 0..=highest)
    });
    rng.shuffled(
        xs.into_iter()
            .zip(depths)
            .map(|(x, depth)| [x, ys[rows - 1 - depth]]),
    )
}

classic! {
    number: 42892;
    title: "길 찾기 게임";
    level: 3;
    solution(nodeinfo: Vec<[usize; 2]>) -> [Vec<usize>; 2];
    approaches: [split_at_the_root, insert_from_the_top, row_by_row];
    exam_exponent: Some(1);
    size: nodeinfo.len(), in 1..=10_000;
    shapes: [deepest];
}
