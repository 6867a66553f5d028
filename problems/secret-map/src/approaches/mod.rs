//! The list that drives the tests, the benchmarks and `study`. Fastest last.

mod bit_test;
mod bitwise_or;
mod byte_table;
mod decimal_sum;

use problem_spec::{Approach, approach};

pub const ALL: &[Approach<crate::Spec>] = &[
    approach!(decimal_sum, time "O(n²)", space "O(n)",
        "Add the rows' binary digits as decimal numbers"),
    approach!(bitwise_or, time "O(n²)", space "O(n)",
        "OR the rows, format in binary, replace the digits"),
    approach!(bit_test, time "O(n²)", space "O(1)",
        "OR the rows and test one bit per cell"),
    approach!(byte_table, time "O(n²)", space "O(1)",
        "Advanced: look up eight cells at a time"),
];
