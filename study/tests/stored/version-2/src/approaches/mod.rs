//! The list that drives the tests, the benchmarks and `study`. Fastest last.

mod running_maximum;

use problem_spec::{Approach, approach};

pub const ALL: &[Approach<crate::Spec>] = &[
    // An approach is its `mod` line above and its entry here.
    approach!(running_maximum, time "O(n)", space "O(1)",
        "Remember the largest number so far"),
];
