//! What `study compare` prints: tables as text or Markdown, or JSON, and perhaps a plot.

mod json;
mod plot;
mod sentences;
mod tables;

pub use json::json;
pub use plot::plot;
pub use sentences::{fails_only_untested, nothing_to_time, untimed};

use problem_spec::pick;

use super::{
    layout::{BOLD, prose},
    markdown::{code, table},
    problem::short_heading,
};
use crate::{
    compare::{Comparison, Ranking},
    problem::Task,
    text::printable,
};

/// `on_examples_only` tells how far the files were judged before they were timed.
pub fn report(task: &Task, comparison: &Comparison, on_examples_only: bool) -> String {
    let mut sections = Vec::new();
    for shape in tables::of(&name(task), &comparison.rankings) {
        sections.push(format!("{BOLD}{}{BOLD:#}\n{}", shape.title, shape.fitted()));
    }
    if !comparison.rankings.is_empty() {
        sections.push(prose(&tables::key(&comparison.rankings, on_examples_only)));
    }
    sections.extend(beside_the_tables(comparison));
    sections.join("\n")
}

/// For a problem's own approaches. A study group's files have [their page](super::group).
pub fn approaches_as_markdown(task: &Task, rankings: &[Ranking]) -> String {
    let mut text = String::new();
    for mut shape in tables::of(&name(task), rankings) {
        for row in &mut shape.rows {
            row[shape.label_column] = code(&row[shape.label_column]);
        }
        let table = table(&shape.headings, shape.rows);
        text.extend(["### ", &code(&shape.title), "\n\n", &table, "\n"]);
    }
    format!("{text}{}\n", tables::key(rankings, false))
}

/// What the tables call the problem. If its name is only a number, the title is added.
fn name(task: &Task) -> String {
    if pick(task.name.parse::<u32>().is_ok(), true) {
        short_heading(task)
    } else {
        printable(&task.name)
    }
}

/// A paragraph on the files that were timed, and one on those that were not.
fn beside_the_tables(comparison: &Comparison) -> Vec<String> {
    let standings = comparison.standings.iter().map(sentences::standing);
    let untimed = comparison.untimed.iter().map(sentences::untimed);
    let mut paragraphs: Vec<String> = vec![standings.collect(), untimed.collect()];
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs
}
