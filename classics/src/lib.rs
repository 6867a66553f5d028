//! Well-known problems of the site Programmers, one folder each.
//!
//! The problems are in the folders that are named for techniques, and this
//! crate's `README.md` lists them. Any one can be read alone. The folder `form`
//! holds what they have in common, and is not needed to understand them.

#[macro_use]
mod form;

mod binary_search;
mod depth_and_breadth_first;
mod dynamic_programming;
mod exhaustive_search;
mod geometry;
mod graph;
mod greedy;
mod grids;
mod hash;
mod heap;
mod math;
mod prefix_sums;
mod recursion_and_backtracking;
mod shortest_paths;
mod simulation;
mod sorting;
mod stack_and_queue;
mod strings;
mod two_pointers;

pub use form::{Approach, BrokenRule, Classic, Input, Rule, Shape, Technique, Trap};

/// Those of the site's practice kit in its order, and then the others.
pub const TECHNIQUES: &[Technique] = &[
    hash::TECHNIQUE,
    stack_and_queue::TECHNIQUE,
    heap::TECHNIQUE,
    sorting::TECHNIQUE,
    exhaustive_search::TECHNIQUE,
    greedy::TECHNIQUE,
    dynamic_programming::TECHNIQUE,
    depth_and_breadth_first::TECHNIQUE,
    binary_search::TECHNIQUE,
    graph::TECHNIQUE,
    strings::TECHNIQUE,
    simulation::TECHNIQUE,
    grids::TECHNIQUE,
    math::TECHNIQUE,
    geometry::TECHNIQUE,
    two_pointers::TECHNIQUE,
    prefix_sums::TECHNIQUE,
    recursion_and_backtracking::TECHNIQUE,
    shortest_paths::TECHNIQUE,
];

/// Every classic, by technique and then from easy to hard.
pub fn all() -> impl Iterator<Item = &'static Classic> {
    TECHNIQUES.iter().flat_map(|technique| technique.classics)
}

/// What every classic's `cases.rs` imports.
mod prelude {
    pub use fastrand::Rng;
    pub use problem_spec::pick;

    pub use crate::form::{
        DIGITS, Draw, Example, LAST_MINUTE, LOWER, Rules, Trap, UPPER, clock, is_connected,
        minutes_of, name_of, number_of, up_to,
    };
}
