//! # Tree from coordinates
//!
//! `nodeinfo[i]` is the `[x, y]` of node i + 1 of a binary tree. A child is lower than
//! its parent, and nodes of one depth are equally high. A node's left subtree lies
//! wholly to its left, and its right subtree to its right. Return the nodes in preorder
//! and in postorder.
//!
//! ## Hints
//!
//! 1. There can be 10,000 nodes, but the tree is at most 1,000 deep. Which node is the
//!    root, and how can you tell on which side of it another node belongs?
//!
//! 2. The highest node is the root, and x decides the side, as in a binary search tree.
//!    Sort the nodes into rows by y. A recursive walk meets each row from left to right, so
//!    only the leftmost unvisited node of the next row can be the next child.
//!
//! ## Which to use
//!
//! `row-by-row` is the quickest on a deep tree, and builds nothing. `insert-from-the-top`
//! is easier to think of, and quick enough for a depth of 1,000, as is `split-at-the-root`.

pub mod cases;

use std::{cmp::Reverse, collections::BTreeMap};

/// Take the highest node as the root, and split the others by their side of it.
///
/// Each side is a subtree, whose own root is again its highest node.
///
/// O(n · d) time, O(n · d) space, where n is the number of nodes, and d is the depth.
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

/// Insert the nodes into a binary search tree on x, highest first, and walk it.
///
/// A node's ancestors are all higher, so they are in place before it. Going left or
/// right by x from the root then leads through them, to the empty place under its parent.
///
/// O(n log n + n · d) time, O(n) space, where n is the number of nodes, and d is the depth.
fn insert_from_the_top(nodeinfo: &[[usize; 2]]) -> [Vec<usize>; 2] {
    let x = |node: usize| nodeinfo[node - 1][0];
    let mut nodes: Vec<usize> = (1..=nodeinfo.len()).collect();
    nodes.sort_unstable_by_key(|node| Reverse(nodeinfo[node - 1][1]));
    let root = nodes[0];
    // Each node's left child and right child.
    let mut children = vec![[None; 2]; nodes.len() + 1];
    for &node in &nodes[1..] {
        let side = |parent: usize| usize::from(x(node) > x(parent));
        let mut parent = root;
        while let Some(child) = children[parent][side(parent)] {
            parent = child;
        }
        children[parent][side(parent)] = Some(node);
    }
    let mut orders = [vec![], vec![]];
    traverse(root, &children, &mut orders);
    orders
}

fn traverse(node: usize, children: &[[Option<usize>; 2]], orders: &mut [Vec<usize>; 2]) {
    orders[0].push(node);
    for &child in children[node].iter().flatten() {
        traverse(child, children, orders);
    }
    orders[1].push(node);
}

/// Sort the nodes into rows, and walk the tree without ever building it.
///
/// A walk meets the nodes of each row from left to right. So the only candidate for a
/// child is the leftmost node that remains in the next row. It is that child if it lies
/// left of a bound: the parent's x for a left child, and the parent's own bound for a
/// right one. The recursion can be 1,000 deep, which is past Python's usual limit.
///
/// O(n log n) time, O(n) space, where n is the number of nodes.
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
