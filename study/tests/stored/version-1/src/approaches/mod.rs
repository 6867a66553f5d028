//! The list that drives the tests, the benchmarks and `study`. Fastest last.

pub mod running_maximum;
mod sort_first;

use problem_spec::{Approach, approach};

pub const ALL: &[Approach<crate::Spec>] = &[
    approach!("sort-first" in sort_first, time "O(n log n)", space "O(n)",
        "Sort a copy and take its last number"),
    approach!("running-maximum" in running_maximum, time "O(n)", space "O(1)",
        "Remember the largest number so far"),
];
