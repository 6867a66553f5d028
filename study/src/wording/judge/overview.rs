//! What is said of several files together.
//!
//! A few files get a table after their reports. A folder can have thousands, so
//! there only a rejected or slow file gets a line, and the rest are counted.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use super::verdict::{headline, short};
use crate::{
    judge::{Judgement, Verdict},
    problem::{Basis, Problem},
    text::{self, clipped, printable},
    wording::{
        layout::{prose, table_of_paths},
        numbers::{count, counted},
        values::arguments_of,
    },
};

/// What an overview keeps of a judgement.
pub struct Row {
    pub verdict: Verdict,
    basis: Basis,
    cases: usize,
    mistake: Option<&'static str>,
    is_slow: bool,
}

impl Row {
    pub fn new(problem: &Problem, judgement: &Judgement) -> Self {
        Self {
            verdict: judgement.verdict(),
            basis: judgement.suite.basis,
            cases: judgement.total().run,
            mistake: judgement.mistake(problem).map(|mistake| mistake.name),
            is_slow: judgement.slowness().is_some(),
        }
    }

    fn words(&self) -> &'static str {
        if self.is_slow {
            "accepted but slow"
        } else {
            short(self.verdict, self.basis)
        }
    }
}

#[derive(Default)]
pub struct Overview {
    /// A file that could not be judged has no row.
    pub files: Vec<(PathBuf, Option<Row>)>,
}

impl Overview {
    pub fn table(&self) -> String {
        let cells = |(file, row): &(PathBuf, Option<Row>)| match row {
            Some(row) => vec![
                text::path(file),
                row.words().into(),
                count(row.cases),
                row.mistake.unwrap_or_default().into(),
            ],
            None => vec![text::path(file), "not judged".into()],
        };
        table_of_paths(
            &["file", "verdict", ">cases", "mistake"],
            self.files.iter().map(cells).collect(),
        )
    }

    pub fn counts(&self) -> String {
        let rows = || self.files.iter().filter_map(|(_, row)| row.as_ref());
        let mut by_verdict: BTreeMap<_, usize> = BTreeMap::new();
        for row in rows() {
            *by_verdict.entry((row.verdict, row.words())).or_default() += 1;
        }
        let mut counts: Vec<_> = by_verdict
            .iter()
            .map(|((_, words), &files)| format!("{} {words}", count(files)))
            .collect();
        let unjudged = self.files.len() - rows().count();
        if unjudged > 0 {
            counts.push(format!("{} not judged", count(unjudged)));
        }
        if counts.is_empty() {
            return String::new();
        }

        let mut lines = vec![format!(
            "{}: {}.",
            counted(self.files.len(), "file"),
            counts.join(", ")
        )];
        if rows().any(|row| row.verdict == Verdict::Accepted && row.basis == Basis::Examples) {
            lines.push(
                "A wrong file can pass the examples. Without --quick, a `reference.py` and an \
                 `inputs.py` beside a README bring more inputs."
                    .into(),
            );
        }
        if rows().any(|row| row.verdict.is_rejection() || row.is_slow) {
            // A blank line parts this from those files' lines.
            lines.insert(0, String::new());
            lines.push("Judge a file by itself for its full report.".into());
        }
        prose(&lines.join("\n"))
    }
}

/// Empty for a file that is neither rejected nor slow. The path stays whole, for pasting.
pub fn line(file: &Path, problem: &Problem, judgement: &Judgement) -> String {
    if !judgement.verdict().is_rejection() && judgement.slowness().is_none() {
        return String::new();
    }
    let (name, verdict, file) = (
        printable(&problem.task.name),
        headline(judgement),
        text::path(file),
    );
    match judgement.failure() {
        Some(failure) => {
            let input = clipped(
                &arguments_of(judgement.suite.arguments(failure.call.id)),
                40,
            );
            format!("{name}: {verdict} on {input} · {file}\n")
        }
        None => format!("{name}: {verdict} · {file}\n"),
    }
}
