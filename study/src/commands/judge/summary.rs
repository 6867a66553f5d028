//! A judgement boiled down to the fields of `judge --json`.

use std::path::Path;

use serde::Serialize;
use serde_json::Value;

use super::difference;
use crate::{
    judge::{Alone, Call, Judgement, Verdict},
    problem::{Basis, Entry, Role, Suite, answer},
    runner::Fault,
    terminal::escaped,
};

#[derive(Serialize)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct Summary {
    pub file: String,
    pub verdict: Verdict,
    pub cases: usize,
    exhaustive: bool,
    keeps_state: bool,
    pub input: Option<Value>,
    expected: Option<Value>,
    actual: Option<Value>,
    pub mistake: Option<&'static str>,
    pub message: Option<String>,
    failed: usize,
    out_of_time: bool,
    slowest_ns: Option<f64>,
    pub problem: String,
    pub checked_on: Basis,
    clues: Vec<String>,
    pub notes: Vec<String>,
    left_out: usize,
    by_chance: bool,
    /// With `--input`, every call.
    calls: Option<Vec<Tried>>,
}

#[derive(Serialize)]
struct Tried {
    input: Value,
    expected: Option<Value>,
    actual: Option<Value>,
    message: Option<String>,
    prints: String,
}

impl Summary {
    pub fn new(file: &Path, entry: &Entry, judgement: &Judgement) -> Self {
        let (suite, findings) = (&judgement.suite, judgement.findings.as_ref().ok());
        let total = findings
            .map(|findings| findings.total(suite))
            .unwrap_or_default();
        let alone = |id| findings?.alone(id);
        let is_given = suite.basis == Basis::Given;
        let shown = judgement.failure().or(alone(0).filter(|_| is_given));
        let (input, expected, actual, message) = match shown.map(|alone| Tried::new(suite, alone)) {
            Some(tried) => (
                Some(tried.input),
                tried.expected,
                tried.actual,
                tried.message,
            ),
            None => (
                None,
                None,
                None,
                judgement.findings.as_ref().err().map(not_started),
            ),
        };
        let largest = suite.ids(|role| role == Role::Largest).filter_map(alone);
        let slowest = largest
            .filter(|alone| alone.passed)
            .map(|alone| alone.time)
            .max();
        let calls = (0..suite.len())
            .filter_map(alone)
            .map(|alone| Tried::new(suite, alone));
        Self {
            file: file.to_string_lossy().into_owned(),
            verdict: judgement.verdict(),
            cases: total.run,
            exhaustive: judgement.is_exhaustive(),
            keeps_state: judgement.keeps_state(),
            input,
            expected,
            actual,
            mistake: judgement.mistake.map(|index| entry.mistakes[index].name),
            message,
            failed: total.failed,
            out_of_time: findings.is_some_and(|findings| findings.out_of_time),
            slowest_ns: slowest.map(|time| (time.as_secs_f64() * 1e9).round()),
            problem: entry.name.clone(),
            checked_on: suite.basis,
            clues: judgement.clues.clone(),
            notes: judgement
                .notes
                .iter()
                .cloned()
                .chain(asides(judgement))
                .collect(),
            left_out: total.left_out,
            by_chance: judgement.is_by_chance(),
            calls: is_given.then(|| calls.collect()),
        }
    }
}

impl Tried {
    fn new(suite: &Suite, Alone { call, prints, .. }: &Alone) -> Self {
        let actual = call.outcome.as_deref().ok().map(answer::read);
        let exact = |text| serde_json::from_str(text).unwrap_or_default();
        Self {
            input: exact(suite.arguments(call.id)),
            expected: suite.expected(call.id).map(exact),
            actual: actual.filter(|actual| !answer::holds_foreign(actual)),
            message: message(suite, call),
            prints: prints.clone(),
        }
    }
}

/// How a call ended, unless its answer says it all.
pub fn message(suite: &Suite, call: &Call) -> Option<String> {
    match &call.outcome {
        Ok(actual) => {
            let expected = answer::read(suite.expected(call.id)?);
            let actual = Some(answer::read(actual)).filter(|_| !suite.is_right(call.id, actual))?;
            difference::wrong_type(&expected, &actual, suite.approximate)
        }
        Err(fault) => Some(escaped(&fault.message())),
    }
}

fn not_started(fault: &Fault) -> String {
    let message = escaped(&fault.message());
    match fault {
        Fault::Invalid(_) => message,
        Fault::Crash(_) => format!("The file's top-level code failed, before any case.\n{message}"),
        Fault::Timeout { .. } => format!(
            "The file's top-level code failed, before any case.\n{message} \
             That is the time limit and 3 s for starting."
        ),
    }
}

/// What the other fields leave unsaid.
fn asides(judgement: &Judgement) -> Vec<String> {
    let mut asides = judgement.suite.remarks.clone();
    if judgement.is_by_chance() {
        asides.push(
            "This failure does not repeat: the same call passed in another process, and not \
             because of state. Look for randomness, the order of a set, or memory that is never \
             initialised."
                .into(),
        );
    }
    asides
}
