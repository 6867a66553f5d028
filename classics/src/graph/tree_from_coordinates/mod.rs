//! # Tree from coordinates
//!
//! `nodeinfo[i]` is the `[x, y]` of node i + 1 of a binary tree. A child is lower than
//! its parent, and nodes of one depth are equally high. A node's left subtree lies
//! wholly to its left, and its right subtree to its right. Return the nodes in preorder
//! and in postorder.

pub mod cases;

use std::collections::BTreeMap;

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
