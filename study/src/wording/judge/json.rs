//! A judgement as one line of `judge --json`.
//!
//! Scripts rely on these fields: one may be added, but none renamed or removed.
//! `docs/cli.md` says what each holds.

use std::path::Path;

use problem_spec::Locale;
use serde::Serialize;
use serde_json::Value;

use super::{
    clues::clue,
    notes::{message, not_started, notes},
};
use crate::{
    judge::{Alone, Judgement, Verdict},
    problem::{Basis, Suite},
    selection::{Sign, Subject},
    values::answer,
};

#[derive(Serialize)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
struct Line<'a> {
    file: String,
    verdict: Verdict,
    cases: usize,
    exhaustive: bool,
    keeps_state: bool,
    input: Option<Value>,
    expected: Option<Value>,
    actual: Option<Value>,
    mistake: Option<&'static str>,
    message: Option<String>,
    failed: usize,
    out_of_time: bool,
    slowest_ns: Option<f64>,
    problem: &'a str,
    checked_on: Basis,
    clues: Vec<String>,
    notes: Vec<String>,
    left_out: usize,
    by_chance: bool,
    /// With `--input`, every call.
    calls: Option<Vec<CallFields>>,
    trap: Option<&'static str>,
    slow_on: Option<&'a str>,
    peak_bytes: Option<u64>,
    guessed_from: Option<Sign>,
    confined: bool,
}

#[derive(Default, Serialize)]
struct CallFields {
    input: Option<Value>,
    expected: Option<Value>,
    actual: Option<Value>,
    message: Option<String>,
    prints: String,
}

pub fn json(file: &Path, subject: &Subject, judgement: &Judgement) -> serde_json::Result<String> {
    Locale::English.during(|| line(file, subject, judgement))
}

fn line(file: &Path, subject: &Subject, judgement: &Judgement) -> serde_json::Result<String> {
    let (suite, task) = (&judgement.suite, &subject.problem.task);
    let findings = judgement.findings.as_ref().ok();
    let alone = |id| findings?.alone(id);
    let is_given = suite.basis == Basis::Given;

    let shown = match judgement.failure().or(alone(0).filter(|_| is_given)) {
        Some(call) => CallFields::new(suite, call),
        None => CallFields {
            message: judgement.findings.as_ref().err().map(not_started),
            ..CallFields::default()
        },
    };
    let calls = (0..suite.len())
        .filter_map(alone)
        .map(|call| CallFields::new(suite, call));
    let total = judgement.total();
    let line = Line {
        file: file.to_string_lossy().into_owned(),
        verdict: judgement.verdict(),
        cases: total.run,
        exhaustive: judgement.is_exhaustive(),
        keeps_state: judgement.keeps_state(),
        input: shown.input,
        expected: shown.expected,
        actual: shown.actual,
        mistake: judgement
            .mistake(&subject.problem)
            .map(|mistake| mistake.name),
        message: shown.message,
        failed: total.failed,
        out_of_time: findings.is_some_and(|findings| findings.out_of_time),
        slowest_ns: judgement
            .slowest()
            .map(|time| (time.as_secs_f64() * 1e9).round()),
        problem: &task.name,
        checked_on: suite.basis,
        clues: judgement.clues.iter().map(clue).collect(),
        notes: notes(subject, judgement),
        left_out: total.left_out,
        by_chance: judgement.is_by_chance(),
        calls: is_given.then(|| calls.collect()),
        trap: judgement.trap(&subject.problem).map(|(trap, _)| trap.about),
        slow_on: judgement.slowness().map(|slowness| slowness.shape.as_str()),
        peak_bytes: judgement.peak_bytes(),
        guessed_from: subject.guessed_from,
        confined: judgement.was_confined,
    };
    Ok(serde_json::to_string(&line)? + "\n")
}

impl CallFields {
    fn new(suite: &Suite, Alone { call, prints, .. }: &Alone) -> Self {
        let actual = call.outcome.as_deref().ok().map(answer::read);
        let exact = |text| serde_json::from_str(text).ok();
        Self {
            input: exact(suite.arguments(call.id)),
            expected: suite.expected(call.id).and_then(exact),
            actual: actual.filter(|actual| !answer::holds_foreign(actual)),
            message: message(suite, call),
            prints: prints.clone(),
        }
    }
}
