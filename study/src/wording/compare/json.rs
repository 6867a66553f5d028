//! A comparison as `compare --json` prints it.
//!
//! Scripts rely on these fields: one may be added, but none renamed or removed.

use problem_spec::Locale;
use serde::Serialize;

use super::sentences::reason;
use crate::{
    compare::{Comparison, Ranking},
    judge::Verdict,
    problem::Task,
};

#[derive(Serialize)]
struct Line<'a> {
    problem: &'a str,
    workloads: &'a [Ranking],
    rejected: Vec<Rejected>,
}

#[derive(Serialize)]
struct Rejected {
    file: String,
    verdict: Option<Verdict>,
    keeps_state: bool,
    reason: String,
}

pub fn json(task: &Task, comparison: &Comparison) -> serde_json::Result<String> {
    let rejected = comparison.untimed.iter().map(|file| Rejected {
        file: file.path.to_string_lossy().into_owned(),
        verdict: file.verdict,
        keeps_state: file.keeps_state,
        reason: Locale::English.during(|| reason(file)),
    });
    let line = Line {
        problem: &task.name,
        workloads: &comparison.rankings,
        rejected: rejected.collect(),
    };
    Ok(serde_json::to_string(&line)? + "\n")
}
