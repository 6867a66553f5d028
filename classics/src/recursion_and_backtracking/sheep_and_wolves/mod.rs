//! # Sheep and wolves
//!
//! Each node of a binary tree has a sheep (0 in `info`) or a wolf (1), and each row of `edges`
//! is a parent and its child. You start at the root, node 0, which has a sheep, and may walk
//! the edges in both directions. The animal of each node that you visit follows you from
//! then on. The wolves must always be fewer than the sheep. Return the most sheep that you
//! can gather.
//!
//! ## Hints
//!
//! 1. There are only 17 nodes, and walking back over old ground is free. Does the node that
//!    you stand on make any difference to where you can go next?
//!
//! 2. It does not: the next node is any child of a visited one. So a state is just the set of
//!    visited nodes. Keep it as a bit mask, and search depth first, never entering a set twice.
//!
//! ## Which to use
//!
//! Write `each-set-once`. `every-order` is the same search without the memory, and takes 820
//! million orders for a bushy tree of 17 sheep. `walk-the-tree` is only a check.

pub mod cases;

use std::collections::HashSet;

/// Walk one edge at a time, through every pair of a place and the animals gathered.
///
/// O(2ⁿ · n²) time, O(2ⁿ · n) space, where n is the number of nodes.
fn walk_the_tree(info: &[usize], edges: &[[usize; 2]]) -> usize {
    let count = |gathered: u32, animal: usize| {
        (0..info.len())
            .filter(|&node| gathered >> node & 1 == 1 && info[node] == animal)
            .count()
    };
    let mut most = 0;
    let mut seen = HashSet::new();
    let mut to_visit = vec![(0, 1)];
    while let Some((place, gathered)) = to_visit.pop() {
        let (sheep, wolves) = (count(gathered, 0), count(gathered, 1));
        if wolves >= sheep || !seen.insert((place, gathered)) {
            continue;
        }
        most = most.max(sheep);
        for &[parent, child] in edges {
            if place == parent {
                to_visit.push((child, gathered | 1 << child));
            } else if place == child {
                to_visit.push((parent, gathered));
            }
        }
    }
    most
}

/// Keep a list of the nodes within reach, and try each of them next.
///
/// Entering a node takes it off the list and puts its children on. The same nodes are
/// gathered again in each order that allows it.
///
/// O(n! · n) time, O(n²) space, where n is the number of nodes.
fn every_order(info: &[usize], edges: &[[usize; 2]]) -> usize {
    let mut children = vec![Vec::new(); info.len()];
    for &[parent, child] in edges {
        children[parent].push(child);
    }
    most_sheep(info, &children, &children[0], 1, 0)
}

fn most_sheep(
    info: &[usize],
    children: &[Vec<usize>],
    within_reach: &[usize],
    sheep: usize,
    wolves: usize,
) -> usize {
    let mut most = sheep;
    for (index, &node) in within_reach.iter().enumerate() {
        let (sheep, wolves) = (sheep + 1 - info[node], wolves + info[node]);
        if wolves < sheep {
            let mut next = [within_reach, &children[node]].concat();
            next.remove(index);
            most = most.max(most_sheep(info, children, &next, sheep, wolves));
        }
    }
    most
}

/// Grow the set of visited nodes by one child at a time, and enter each set only once.
///
/// Walking among visited nodes changes nothing, so it does not matter where you stand. The
/// set alone fixes the sheep, the wolves and the nodes within reach, so a second way to the
/// same set can find nothing new. A set is a number with one bit for each node.
///
/// O(2ⁿ · n) time, O(2ⁿ) space, where n is the number of nodes.
fn each_set_once(info: &[usize], edges: &[[usize; 2]]) -> usize {
    grow(info, edges, 1, 1, 0, &mut HashSet::new())
}

fn grow(
    info: &[usize],
    edges: &[[usize; 2]],
    visited: u32,
    sheep: usize,
    wolves: usize,
    seen: &mut HashSet<u32>,
) -> usize {
    if wolves >= sheep || !seen.insert(visited) {
        return 0;
    }
    let mut most = sheep;
    for &[parent, child] in edges {
        if visited >> parent & 1 == 1 && visited >> child & 1 == 0 {
            let (sheep, wolves) = (sheep + 1 - info[child], wolves + info[child]);
            most = most.max(grow(info, edges, visited | 1 << child, sheep, wolves, seen));
        }
    }
    most
}
