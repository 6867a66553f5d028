//! A study group's page, which `--markdown` prints: who passed what, how fast, and the
//! counterexamples. It fits into one comment on GitHub.

mod fitting;
mod results;
mod times;

use std::path::Path;

use anyhow::{Error, Result};
use problem_spec::{pick, say};

use super::{
    commands,
    judge::{Overview, Row, report},
    markdown::{block, fence_for, folded},
    numbers::{count, counted},
    problem::short_heading,
};
use crate::{
    compare::Comparison,
    judge::Judgement,
    problem::{Basis, Task},
    selection::{Roster, Selection, Subject},
    text,
};
use fitting::{Item, Section};

/// Gathers the page's parts while the files are judged.
pub struct Page {
    roster: Roster,
    /// One for each problem that `compare` has had.
    times: Vec<Item>,
    /// Whether any of them has a table of files.
    has_timed_files: bool,
    reports: Vec<Item>,
}

/// A file's folded report.
pub struct Details(Item);

impl Details {
    /// `None` if the file's verdict says all.
    pub fn of(file: &Path, subject: &Subject, judgement: &Judgement) -> Result<Option<Self>> {
        let row = Row::new(subject, judgement);
        if !row.verdict.is_rejection() && !row.is_slow && row.basis != Basis::Given {
            return Ok(None);
        }
        let report = report(file, subject, judgement)?;
        Ok(Some(Self(Item {
            text: folded(&results::verdict(Some(&row)), &text::path(file), &report),
            is_urgent: row.verdict.is_rejection(),
        })))
    }

    pub fn of_error(file: &Path, error: &Error) -> Self {
        let message = commands::error(error);
        Self(Item::plain(folded(
            &results::verdict(None),
            &text::path(file),
            &message,
        )))
    }
}

impl Page {
    pub fn new(selection: &Selection) -> Self {
        Self {
            roster: Roster::new(selection, short_heading),
            times: Vec::new(),
            has_timed_files: false,
            reports: Vec::new(),
        }
    }

    pub fn add_details(&mut self, details: Option<Details>) {
        self.reports.extend(details.map(|Details(item)| item));
    }

    /// `overview` must already have the problem's files.
    pub fn add_times(&mut self, task: &Task, comparison: &Comparison, overview: &Overview) {
        self.has_timed_files |= !comparison.summaries.is_empty();
        let members = &self.roster.members;
        self.times
            .push(Item::plain(times::of(task, comparison, members, overview)));
    }

    /// A sentence in the place of a problem's times.
    pub fn add_no_times(&mut self, reason: &str) {
        self.times.push(Item::plain(block(reason)));
    }

    /// `skipped` is what a terminal would be told of the skipped files.
    pub fn text(&self, overview: &Overview, skipped: &str) -> String {
        let mut sections = results::tables(&self.roster, overview);
        sections.push(Section {
            head: String::new(),
            items: self.times.clone(),
            tail: if self.has_timed_files {
                times::key()
            } else {
                String::new()
            },
            name_of_items: |number| {
                let (number, problems) = (count(number), counted(number, "problem"));
                say!("the times of {problems}", "문제 {number}개의 실행 시간")
            },
        });
        sections.push(Section {
            head: format!(
                "\n### {}\n",
                pick("Counterexamples and reports", "반례와 자세한 결과")
            ),
            items: self.reports.clone(),
            tail: String::new(),
            name_of_items: |number| {
                let (number, reports) = (count(number), counted(number, "report"));
                say!("{reports}", "파일 {number}개의 자세한 결과")
            },
        });
        sections.push(skipped_files(skipped));
        fitting::fitted(&sections, fitting::MOST_CHARACTERS)
            .trim_start()
            .to_owned()
    }
}

fn skipped_files(skipped: &str) -> Section {
    let fence = fence_for(skipped, 3);
    // A file's name is indented, under the reason that it shares with others.
    let line = |line: &str| Item {
        text: format!("{line}\n"),
        is_urgent: !line.starts_with(' '),
    };
    Section {
        head: format!("\n{fence}text\n"),
        items: skipped.lines().map(line).collect(),
        tail: format!("{fence}\n"),
        name_of_items: |number| {
            let (number, lines) = (count(number), counted(number, "line"));
            say!("{lines} on skipped files", "건너뛴 파일 안내 {number}줄")
        },
    }
}
