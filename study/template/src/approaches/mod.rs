//! The list that drives the tests, the benchmarks and `study`. Fastest last.

mod {{module}};

use problem_spec::{Approach, approach};

pub const ALL: &[Approach<crate::Spec>] = &[
    // An approach is its `mod` line above and its entry here.
    approach!({{module}}, time "{{time}}", space "{{space}}",
        "{{idea}}"),
];
