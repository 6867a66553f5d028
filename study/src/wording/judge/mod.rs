//! What `study judge` prints: a report on one file, a line of JSON for it, or an
//! overview of many.

mod clues;
mod coverage;
mod difference;
mod grid;
mod json;
mod notes;
mod overview;
mod report;
mod slowness;
mod verdict;

pub use json::json;
pub use overview::{Overview, Row, line};
pub use report::report;
pub(super) use verdict::name as verdict_name;
