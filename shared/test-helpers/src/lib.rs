//! The checks and the benchmark harness that every problem shares.
//!
//! A problem's `tests/checks.rs` calls [`test()`] and its
//! `benches/approaches.rs` calls [`bench()`]. Both walk the problem's list of
//! approaches, so listing an approach is what gets it tested and timed.

mod benchmarks;
mod checks;
mod command_line;
mod lesson;
mod properties;
mod toolchains;
#[cfg(test)]
mod toy;

pub use benchmarks::bench;
pub use checks::test;
pub use lesson::assert_lesson;
pub use properties::for_all;
pub use toolchains::{installed, is_tested, skip};
