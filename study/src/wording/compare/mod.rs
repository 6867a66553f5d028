//! What `study compare` prints: tables and a sentence on each file, or JSON, and
//! perhaps a plot.

mod json;
mod plot;
mod sentences;
mod tables;

pub use json::json;
pub use plot::plot;
pub use sentences::fails_only_untested;

use crate::{compare::Comparison, problem::Task, text::printable};

/// `on_examples_only` tells how far the files were judged before they were timed.
pub fn report(task: &Task, comparison: &Comparison, on_examples_only: bool) -> String {
    let mut sections = Vec::new();
    if !comparison.rankings.is_empty() {
        sections.push(tables::tables(
            &printable(&task.name),
            &comparison.rankings,
            on_examples_only,
        ));
    }
    sections.push(
        comparison
            .standings
            .iter()
            .map(sentences::standing)
            .collect(),
    );
    sections.push(comparison.untimed.iter().map(sentences::untimed).collect());
    sections.retain(|section: &String| !section.is_empty());
    sections.join("\n")
}
