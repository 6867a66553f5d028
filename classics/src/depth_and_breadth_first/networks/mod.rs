//! # Networks
//!
//! There are `n` computers, and `computers[i][j]` is 1 if i and j are linked.
//! Computers that are linked, directly or through others, are one network. Return
//! how many networks there are.
//!
//! ## Hints
//!
//! 1. With at most 200 computers, you can read the whole table. Given one computer, how
//!    would you find all of its network, even those with no direct link to it?
//!
//! 2. Follow the links from one computer and mark all that you reach: that is exactly one
//!    network. Count how often you must start such a search, depth first or breadth first,
//!    at an unmarked computer.
//!
//! ## Which to use
//!
//! Write `depth-first`, which is the shortest. Prefer `breadth-first` where a chain can be
//! thousands long, as it needs no recursion, and `union-find` where links arrive one by
//! one. `merge-labels` is the slow idea that union-find speeds up.

pub mod cases;

use std::collections::VecDeque;

/// Give each computer a label, and for each link repaint one label as the other.
///
/// Linked computers then share a label for good, so one label is left for each network.
///
/// O(n³) time, O(n) space, where n is the number of computers.
fn merge_labels(n: usize, computers: &[Vec<usize>]) -> usize {
    let mut labels: Vec<usize> = (0..n).collect();
    for (one, links) in computers.iter().enumerate() {
        for other in (0..n).filter(|&other| links[other] == 1) {
            let (old, new) = (labels[other], labels[one]);
            for label in labels.iter_mut().filter(|label| **label == old) {
                *label = new;
            }
        }
    }
    (0..n).filter(|label| labels.contains(label)).count()
}

/// Keep each network as a tree, and join two trees for each link between them.
///
/// Two computers are in one network if their parents lead up to the same root. There
/// are n networks at first, and each link between different roots makes one fewer.
///
/// O(n²) time, O(n) space, where n is the number of computers.
fn union_find(n: usize, computers: &[Vec<usize>]) -> usize {
    let mut parents: Vec<usize> = (0..n).collect();
    let mut networks = n;
    for (one, links) in computers.iter().enumerate() {
        for other in (0..one).filter(|&other| links[other] == 1) {
            let (a, b) = (root_of(one, &mut parents), root_of(other, &mut parents));
            if a != b {
                parents[a] = b;
                networks -= 1;
            }
        }
    }
    networks
}

fn root_of(mut computer: usize, parents: &mut [usize]) -> usize {
    while parents[computer] != computer {
        // Skip a generation, so that the way up is shorter next time.
        parents[computer] = parents[parents[computer]];
        computer = parents[computer];
    }
    computer
}

/// Mark each network with a queue, from a computer that is not yet marked.
///
/// The order in which a network is marked does not matter, so a queue serves as well
/// as recursion, and cannot overflow the stack.
///
/// O(n²) time, O(n) space, where n is the number of computers.
fn breadth_first(n: usize, computers: &[Vec<usize>]) -> usize {
    let mut is_reached = vec![false; n];
    let mut networks = 0;
    for start in 0..n {
        if is_reached[start] {
            continue;
        }
        networks += 1;
        is_reached[start] = true;
        let mut queue = VecDeque::from([start]);
        while let Some(computer) = queue.pop_front() {
            for (other, &link) in computers[computer].iter().enumerate() {
                if link == 1 && !is_reached[other] {
                    is_reached[other] = true;
                    queue.push_back(other);
                }
            }
        }
    }
    networks
}

/// Start a search at each computer that no earlier search has reached.
///
/// One search marks exactly one whole network, so the searches count them.
///
/// O(n²) time, O(n) space, where n is the number of computers.
fn depth_first(n: usize, computers: &[Vec<usize>]) -> usize {
    let mut is_reached = vec![false; n];
    let mut networks = 0;
    for start in 0..n {
        if !is_reached[start] {
            mark(start, computers, &mut is_reached);
            networks += 1;
        }
    }
    networks
}

fn mark(computer: usize, computers: &[Vec<usize>], is_reached: &mut [bool]) {
    is_reached[computer] = true;
    for (other, &link) in computers[computer].iter().enumerate() {
        if link == 1 && !is_reached[other] {
            mark(other, computers, is_reached);
        }
    }
}
