//! What is said of several files together: a table of a few, or the counts of
//! a folder's.

use std::{
    collections::{BTreeMap, HashSet},
    io,
    path::Path,
};

use super::{
    Form,
    report::{arguments, coloured},
    summary::Summary,
};
use crate::{
    judge::Verdict,
    problem::Basis,
    runner::Missing,
    selection::describe_skipped,
    terminal::{self, clipped, count, counted, printable},
};

#[derive(Default)]
pub struct Overview {
    has_folders: bool,
    rows: Vec<Vec<String>>,
    verdicts: BTreeMap<Verdict, usize>,
    on_examples_only: usize,
    skipped: BTreeMap<String, usize>,
    unjudged: usize,
    /// Those that have been printed.
    errors: HashSet<String>,
}

impl Overview {
    pub fn new(skipped: BTreeMap<String, usize>, has_folders: bool) -> Self {
        Self {
            has_folders,
            skipped,
            ..Self::default()
        }
    }

    pub fn add(&mut self, summary: &Summary) {
        *self.verdicts.entry(summary.verdict).or_default() += 1;
        self.on_examples_only += usize::from(
            summary.verdict == Verdict::Accepted && summary.checked_on == Basis::Examples,
        );
        let mistake = summary.mistake.unwrap_or_default().into();
        self.rows.push(vec![
            printable(&summary.file),
            summary.verdict.to_string(),
            count(summary.cases),
            mistake,
        ]);
    }

    /// Prints the error. In a folder, one cause can stop hundreds of files, and
    /// is printed once.
    pub fn add_unjudged(&mut self, file: &Path, error: anyhow::Error) {
        if let Some(missing) = error.downcast_ref::<Missing>().filter(|_| self.has_folders) {
            *self.skipped.entry(missing.to_string()).or_default() += 1;
            return;
        }
        let name = terminal::path(file);
        if self.errors.insert(format!("{error:#}")) || !self.has_folders {
            terminal::print_error(&error.context(format!("cannot judge {name}")));
        }
        self.rows.push(vec![name, "not judged".into()]);
        self.unjudged += 1;
    }

    pub fn status(&self) -> u8 {
        if self.unjudged > 0 || self.verdicts.is_empty() {
            return 2;
        }
        self.verdicts
            .keys()
            .any(|verdict| verdict.is_rejection())
            .into()
    }

    pub fn print(&self, form: Form) -> io::Result<()> {
        let skipped = describe_skipped(&self.skipped);
        match form {
            Form::Json => terminal::warn(&skipped),
            Form::Report if self.rows.len() > 1 => {
                let table =
                    terminal::table(&["file", "verdict", ">cases", "mistake"], self.rows.clone());
                terminal::print(&(table + &skipped))?;
            }
            Form::Report => terminal::print(&skipped)?,
            Form::Line => terminal::print(&(self.counts() + &skipped))?,
        }
        if self.rows.is_empty() {
            terminal::print_error(&anyhow::anyhow!("nothing was judged"));
        }
        Ok(())
    }

    fn counts(&self) -> String {
        let mut counts: Vec<_> = self
            .verdicts
            .iter()
            .map(|(verdict, &files)| format!("{} {verdict}", count(files)))
            .collect();
        counts.extend((self.unjudged > 0).then(|| format!("{} not judged", count(self.unjudged))));
        if counts.is_empty() {
            return String::new();
        }
        let mut text = format!(
            "{}: {}.",
            counted(self.rows.len(), "file"),
            counts.join(", ")
        );
        if self.on_examples_only > 0 {
            text.extend([format!(
                "\nOf those accepted, {} ran only the examples. Without --quick, a `reference.py` \
                 and an `inputs.py` beside a README bring more inputs.",
                count(self.on_examples_only)
            )]);
        }
        let has_rejections = self.verdicts.keys().any(|verdict| verdict.is_rejection());
        if has_rejections {
            text = format!("\n{text}\nJudge a file by itself for its full report.");
        }
        terminal::prose(&text)
    }
}

/// Empty for a file that is accepted. The path stays whole, for pasting.
pub fn line(summary: &Summary) -> String {
    if !summary.verdict.is_rejection() {
        return String::new();
    }
    let input = summary
        .input
        .as_ref()
        .map(|input| format!(" on {}", clipped(&arguments(input), 40)));
    let (problem, verdict) = (printable(&summary.problem), coloured(summary.verdict));
    format!(
        "{problem}: {verdict}{} · {}\n",
        input.unwrap_or_default(),
        printable(&summary.file)
    )
}
