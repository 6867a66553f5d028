//! # Doughnuts and bars
//!
//! There were two or more separate directed graphs, of three kinds. A *doughnut* is a cycle,
//! perhaps of one vertex. A *bar* is a path, perhaps of one vertex. An *eight* is two cycles of
//! the same length, at least 2, that share one vertex. Then a new vertex was added, with an edge to
//! any one vertex of each graph, and all the vertices were given different numbers.
//! `edges` holds each edge as `[from, to]`. Return the new vertex's number, and then how
//! many doughnuts, bars and eights there were.
//!
//! ## Hints
//!
//! 1. There can be a million edges, so you can go over them only a few times. Could you tell
//!    which kind of graph you are in from a single vertex of it?
//!
//! 2. Count the edges into and out of each vertex. That shows the new vertex, the end of each bar
//!    and the middle of each eight. The remaining graphs are doughnuts.
//!
//! ## Which to use
//!
//! Write `count-degrees`, which needs no search. `measure-each-graph` follows the
//! definitions and also takes linear time, but it needs a list of neighbours for each vertex.
//! With a million edges, those can take over ten times as long as two arrays of counts.

pub mod cases;

use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet},
};

/// Take the new vertex away, and count the vertices and edges of each graph that is left.
///
/// A bar has one edge fewer than vertices, a doughnut as many, and an eight one more.
///
/// O(n) time, O(n) space, where n is the number of edges.
fn measure_each_graph(edges: &[[usize; 2]]) -> [usize; 4] {
    // Directions are dropped, since the new vertex may lead into the middle of a bar.
    let mut neighbours: HashMap<usize, Vec<usize>> = HashMap::new();
    for &[from, to] in edges {
        neighbours.entry(from).or_default().push(to);
        neighbours.entry(to).or_default().push(from);
    }
    let targets: HashSet<usize> = edges.iter().map(|&[_, to]| to).collect();
    let new = *neighbours
        .keys()
        .find(|vertex| !targets.contains(vertex) && neighbours[vertex].len() >= 2)
        .expect("the new vertex");

    let (mut doughnuts, mut bars, mut eights) = (0, 0, 0);
    for &entrance in &neighbours[&new] {
        let (mut vertices, mut to_visit) = (HashSet::from([entrance]), vec![entrance]);
        let mut edge_ends = 0;
        while let Some(vertex) = to_visit.pop() {
            for &next in neighbours[&vertex].iter().filter(|&&next| next != new) {
                edge_ends += 1;
                if vertices.insert(next) {
                    to_visit.push(next);
                }
            }
        }
        match (edge_ends / 2).cmp(&vertices.len()) {
            Ordering::Less => bars += 1,
            Ordering::Equal => doughnuts += 1,
            Ordering::Greater => eights += 1,
        }
    }
    [new, doughnuts, bars, eights]
}

/// Count the edges into and out of each vertex, and look for the telltale ones.
///
/// Each bar has one vertex with no way out, and each eight has one with two. The new vertex
/// alone has several ways out and none in. It has an edge for each graph, so the doughnuts
/// are what is left of that number.
///
/// O(n + v) time, O(v) space, where n is the number of edges and v the highest vertex number.
fn count_degrees(edges: &[[usize; 2]]) -> [usize; 4] {
    let highest = *edges.as_flattened().iter().max().expect("an edge");
    let (mut ways_in, mut ways_out) = (vec![0; highest + 1], vec![0; highest + 1]);
    for &[from, to] in edges {
        ways_out[from] += 1;
        ways_in[to] += 1;
    }
    let (mut new, mut bars, mut eights) = (0, 0, 0);
    for vertex in 1..=highest {
        // A number with no edges at all is no vertex, and so no bar.
        match (ways_in[vertex], ways_out[vertex]) {
            (0_usize, 2..) => new = vertex,
            (1.., 0) => bars += 1,
            (1.., 2) => eights += 1,
            _ => {}
        }
    }
    [new, ways_out[new] - bars - eights, bars, eights]
}
