//! # All to zero
//!
//! Node i of a tree has the weight `a[i]`, and `edges` holds the pairs of nodes that are
//! joined. A move picks an edge, adds 1 to the weight at one end and takes 1 from the other.
//! Return the fewest moves that make every weight 0, or -1 if none do.
//!
//! ## Hints
//!
//! 1. There can be 300,000 nodes and weights of a million, so moves cannot be made one by one.
//!    What does a move never change? And which nodes have no choice about their moves?
//!
//! 2. The total never changes, so it must be 0. A leaf must hand its whole weight over its only
//!    edge, and can then be forgotten. Work from the leaves inwards, adding up what is handed over.
//!
//! ## Which to use
//!
//! Write `children-first`, with a loop: a recursion could go 300,000 calls deep. `peel-leaves`
//! is as quick and needs no root. `cut-each-edge` is only a check.

pub mod cases;

/// Cut each edge in turn, and add up the weights on one side: that much must cross it.
///
/// O(n³) time, O(n) space, where n is the number of nodes.
fn cut_each_edge(a: &[i64], edges: &[[usize; 2]]) -> Option<u64> {
    let mut moves = 0;
    for &[near, far] in edges {
        let mut side = 0;
        // Each node comes with the one that it was reached from, so as not to go back.
        let mut to_visit = vec![(near, far)];
        while let Some((node, previous)) = to_visit.pop() {
            side += a[node];
            for &[u, v] in edges {
                for (from, to) in [(u, v), (v, u)] {
                    if from == node && to != previous {
                        to_visit.push((to, node));
                    }
                }
            }
        }
        moves += side.unsigned_abs();
    }
    (a.iter().sum::<i64>() == 0).then_some(moves)
}

/// Take leaves off one at a time, and give each one's weight to its neighbour.
///
/// A neighbour that is left with one edge becomes a leaf in turn. The last node ends up with the total.
///
/// O(n) time, O(n) space, where n is the number of nodes.
fn peel_leaves(a: &[i64], edges: &[[usize; 2]]) -> Option<u64> {
    let mut neighbours = vec![Vec::new(); a.len()];
    for &[u, v] in edges {
        neighbours[u].push(v);
        neighbours[v].push(u);
    }
    let mut degrees: Vec<_> = neighbours.iter().map(Vec::len).collect();
    let mut leaves: Vec<_> = (0..a.len()).filter(|&node| degrees[node] == 1).collect();
    let mut weights = a.to_vec();
    let mut moves = 0;
    while let Some(leaf) = leaves.pop() {
        degrees[leaf] = 0;
        if let Some(&next) = neighbours[leaf].iter().find(|&&next| degrees[next] > 0) {
            moves += weights[leaf].unsigned_abs();
            weights[next] += std::mem::take(&mut weights[leaf]);
            degrees[next] -= 1;
            if degrees[next] == 1 {
                leaves.push(next);
            }
        }
    }
    weights.iter().all(|&weight| weight == 0).then_some(moves)
}

/// Hang the tree from node 0, and let each node hand its weight to its parent, children first.
///
/// The total of a subtree can leave it only by the edge above, so that many moves are needed
/// there, and they are enough. A breadth-first order, read backwards, has children before parents.
///
/// O(n) time, O(n) space, where n is the number of nodes.
fn children_first(a: &[i64], edges: &[[usize; 2]]) -> Option<u64> {
    let mut neighbours = vec![Vec::new(); a.len()];
    for &[u, v] in edges {
        neighbours[u].push(v);
        neighbours[v].push(u);
    }
    // Pairs of a node and its parent. The root stands as its own.
    let mut order = vec![(0, 0)];
    for index in 0..a.len() {
        let (node, parent) = order[index];
        let children = neighbours[node].iter().filter(|&&next| next != parent);
        order.extend(children.map(|&child| (child, node)));
    }
    let mut weights = a.to_vec();
    let mut moves = 0;
    for &(node, parent) in order[1..].iter().rev() {
        moves += weights[node].unsigned_abs();
        weights[parent] += weights[node];
    }
    (weights[0] == 0).then_some(moves)
}
