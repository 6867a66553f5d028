//! The list that drives the tests, the benchmarks and `study`. Fastest last.

mod find_rfind;
mod hash_map;
mod last_seen;
mod scan_back;

use problem_spec::{Approach, approach};

pub const ALL: &[Approach<crate::Spec>] = &[
    approach!(find_rfind, time "O(n²)", space "O(1)",
        "Search from the front, then backwards from here"),
    approach!(scan_back, time "O(26·n)", space "O(1)",
        "Only search backwards from here"),
    approach!(hash_map, time "O(n)", space "O(1)",
        "Remember each letter's last position in a map"),
    approach!(last_seen, time "O(n)", space "O(1)",
        "Remember it in an array, with a sentinel for unseen"),
];
