//! # 42892 · 길 찾기 게임 · level 3
//!
//! `nodeinfo[i]` is the `[x, y]` of node i + 1 of a binary tree. A child is lower than
//! its parent, and nodes of one depth are equally high. A node's left subtree lies
//! wholly to its left, and its right subtree to its right. Return the nodes in preorder
//! and in postorder.
//!
//! `nodeinfo[i]`는 이진트리에서 i + 1번 노드의 좌표 `[x, y]`입니다. 자식은 부모보다 아래에 있고,
//! 깊이가 같은 노드는 y 좌표도 같습니다. 왼쪽 서브 트리는 모두 그 노드의 왼쪽에, 오른쪽 서브 트리는
//! 모두 오른쪽에 있습니다. 전위 순회와 후위 순회의 결과를 구합니다.

use std::collections::BTreeMap;

use crate::prelude::*;

/// Take the highest node as the root, and split the others by their side of it.
///
/// O(n · depth) time, O(n · depth) space.
fn split_at_the_root(nodeinfo: &[[usize; 2]]) -> [Vec<usize>; 2] {
    let numbers: Vec<usize> = (1..=nodeinfo.len()).collect();
    orders_of(&numbers, nodeinfo)
}

fn orders_of(nodes: &[usize], nodeinfo: &[[usize; 2]]) -> [Vec<usize>; 2] {
    let x = |node: usize| nodeinfo[node - 1][0];
    let Some(&root) = nodes.iter().max_by_key(|&node| nodeinfo[node - 1][1]) else {
        return [vec![], vec![]];
    };
    let others = nodes.iter().filter(|&&node| node != root);
    let (left, right): (Vec<usize>, Vec<usize>) = others.partition(|&&node| x(node) < x(root));
    let [left_pre, left_post] = orders_of(&left, nodeinfo);
    let [right_pre, right_post] = orders_of(&right, nodeinfo);
    [
        [vec![root], left_pre, right_pre].concat(),
        [left_post, right_post, vec![root]].concat(),
    ]
}

/// Sort the nodes into rows, and walk the tree without ever building it.
///
/// A walk meets the nodes of each row from left to right. So the only candidate for a
/// child is the leftmost node that remains in the next row. It is that child if it lies
/// left of a bound: the parent's x for a left child, and the parent's own bound for a
/// right one. The recursion can be 1,000 deep, which is past Python's usual limit.
///
/// O(n log n) time, O(n) space.
fn row_by_row(nodeinfo: &[[usize; 2]]) -> [Vec<usize>; 2] {
    let mut rows: BTreeMap<usize, Row> = BTreeMap::new();
    for (node, &[x, y]) in (1..).zip(nodeinfo) {
        rows.entry(y).or_default().insert(x, node);
    }
    let mut rows: Vec<Row> = rows.into_values().rev().collect();
    let mut orders = [vec![], vec![]];
    walk(&mut rows, usize::MAX, &mut orders);
    orders
}

/// The nodes of one height, by their x.
type Row = BTreeMap<usize, usize>;

fn walk(rows: &mut [Row], bound: usize, orders: &mut [Vec<usize>; 2]) {
    if let Some((row, below)) = rows.split_first_mut()
        && let Some(leftmost) = row.first_entry()
        && *leftmost.key() < bound
    {
        let (x, node) = leftmost.remove_entry();
        orders[0].push(node);
        walk(below, x, orders);
        walk(below, bound, orders);
        orders[1].push(node);
    }
}

fn rules(check: &mut Rules, nodeinfo: &[[usize; 2]]) {
    check.length("nodeinfo", nodeinfo.len(), 1..=10_000);
    check.each("nodeinfo[i][j]", nodeinfo.iter().flatten(), 0..=100_000);
    check.distinct("nodeinfo[i][0]", nodeinfo.iter().map(|[x, _]| x));
    let mut heights: Vec<usize> = nodeinfo.iter().map(|&[_, y]| y).collect();
    heights.sort_unstable();
    heights.dedup();
    check.promise(
        "the tree is at most 1,000 deep",
        "트리의 깊이는 1,000 이하입니다",
        || heights.len() - 1 <= 1000,
    );
    check.promise(
        "the nodes form such a tree, with one height for each depth",
        "노드들은 조건에 맞는 트리를 이루고, 깊이가 같으면 y 좌표도 같습니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: "[[0, 0]]",
        english: "The root is the only node, and both of its coordinates are 0.",
        korean: "노드가 루트 하나뿐이고 두 좌표가 모두 0입니다.",
    },
    Trap {
        input: "[[5, 2], [0, 1], [6, 1], [4, 0]]",
        english: "The lowest node is nearer to the root's right child, but belongs to the left one.",
        korean: "맨 아래 노드는 루트의 오른쪽 자식에 더 가깝지만 왼쪽 자식 밑에 달립니다.",
    },
    Trap {
        input: "[[1, 9], [100000, 100000], [0, 0]]",
        english: "The rows are far apart, and the root is at the largest coordinates.",
        korean: "층 사이의 간격이 1이 아니고, 루트의 좌표가 최댓값입니다.",
    },
];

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
    solution(nodeinfo: Vec<[usize; 2]>) -> [Vec<usize>; 2];
    approaches: [split_at_the_root, row_by_row];
    size: nodeinfo.len(), in 1..=10_000;
    shapes: [deepest];
}
