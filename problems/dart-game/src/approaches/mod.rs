//! The list that drives the tests, the benchmarks and `study`. Fastest last.

mod object_model;
mod regex_named_groups;
mod regex_tokens;
mod stack_scan;
mod state_machine;
mod token_table;

use problem_spec::{Approach, approach};

pub const ALL: &[Approach<crate::Spec>] = &[
    approach!(object_model, time "O(n)", space "O(n)",
        "Types for bonus, option and throw; three passes"),
    approach!(stack_scan, time "O(n)", space "O(n)",
        "A bonus pushes a score; an option edits the top"),
    approach!(regex_tokens, time "O(n)", space "O(n)",
        "One regex with three groups finds each throw"),
    approach!(regex_named_groups, time "O(1)", space "O(1)",
        "Named groups; a dummy slot for a first star"),
    approach!(state_machine, time "O(n)", space "O(1)",
        "One pass over the bytes with four integers"),
    approach!(token_table, time "O(1)", space "O(1)",
        "Advanced: look each throw up in a table"),
];
