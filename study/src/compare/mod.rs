//! Timing solutions against one another. The result is data, which `wording`
//! turns into tables and a plot. `docs/benchmarks.md` describes the method.
//!
//! From the bottom up:
//!
//! - a `contestant` is an approach or a file, and its sampler times some calls;
//! - `rounds` lets the contestants take turns, so that noise falls on all alike;
//! - `statistics` boils the samples down, into one `ranking` for each workload;
//! - `standing` sets one file against its yardstick, another solution in its language;
//! - `summary` picks one file's figures for a study group's page;
//! - `cached_answers` finds the files that would only be looking their answers up;
//! - `comparison` chooses who takes part.

mod approach_sampler;
mod cached_answers;
mod comparison;
mod contestant;
mod file_sampler;
mod labels;
mod ranking;
mod rounds;
mod standing;
mod statistics;
mod summary;

pub use comparison::{Comparison, ExamError, UntimedFile};
#[cfg(test)]
pub use ranking::made_up;
pub use ranking::{Measurement, Ranking, growth, shapes};
pub use standing::{Against, Standing};
pub use summary::Summary;
