//! A judgement boiled down to the fields of `judge --json`.

use std::{fmt, os::unix::process::ExitStatusExt, path::Path, process::ExitStatus, time::Duration};

use rustix::process::Signal;
use serde::Serialize;
use serde_json::Value;

use super::difference;
use crate::judge::{Failure, Judgement, Outcome};

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    #[default]
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    CompileError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::RuntimeError => "runtime error",
            Self::TimeLimit => "time limit",
            Self::CompileError => "compile error",
        })
    }
}

#[derive(Default, Serialize)]
pub struct Summary<'a> {
    pub file: String,
    pub verdict: Verdict,
    pub cases: usize,
    exhaustive: bool,
    keeps_state: bool,
    input: Option<&'a Value>,
    expected: Option<&'a Value>,
    actual: Option<&'a Value>,
    mistake: Option<&'static str>,
    pub message: Option<String>,
    failed: usize,
    out_of_time: bool,
    pub slowest_ns: Option<f64>,
}

impl<'a> Summary<'a> {
    pub fn new(file: &Path, judgement: &'a Judgement, time_limit: Duration) -> Self {
        let blank = Self {
            file: file.to_string_lossy().into_owned(),
            ..Self::default()
        };
        let findings = match judgement {
            Judgement::NotCompiled(message) => {
                return Self {
                    verdict: Verdict::CompileError,
                    message: Some(message.clone()),
                    ..blank
                };
            }
            Judgement::NotLoaded { outcome, errors } => {
                let (verdict, fault) = fault(outcome, errors, time_limit);
                let message =
                    format!("The file's top-level code failed, before any case.\n{fault}");
                return Self {
                    verdict,
                    message: Some(message),
                    ..blank
                };
            }
            Judgement::Ran(findings) => findings,
        };
        let failure = findings.smallest_failure.as_ref();
        let (verdict, message) = failure.map_or((Verdict::Accepted, None), |failure| {
            describe(failure, time_limit)
        });
        Self {
            verdict,
            cases: findings.cases,
            exhaustive: findings.exhaustive,
            keeps_state: findings.keeps_state,
            input: failure.map(|failure| &failure.case.arguments),
            expected: failure.map(|failure| &failure.case.expected),
            actual: failure.and_then(|failure| failure.outcome.answer()),
            mistake: findings.mistake().map(|mistake| mistake.name),
            message,
            failed: findings.failed,
            out_of_time: findings.out_of_time,
            slowest_ns: findings
                .slowest
                .map(|time| (time.as_secs_f64() * 1e9).round()),
            ..blank
        }
    }
}

fn describe(failure: &Failure, time_limit: Duration) -> (Verdict, Option<String>) {
    let expected = &failure.case.expected;
    match &failure.outcome {
        Outcome::Answer(actual) => (
            Verdict::WrongAnswer,
            difference::wrong_type(expected, actual),
        ),
        Outcome::Foreign(text) => (
            Verdict::WrongAnswer,
            Some(difference::foreign_type(expected, text)),
        ),
        outcome => {
            let (verdict, message) = fault(outcome, &failure.output.errors, time_limit);
            (verdict, Some(message))
        }
    }
}

fn fault(outcome: &Outcome, errors: &str, time_limit: Duration) -> (Verdict, String) {
    let &Outcome::Crash(status) = outcome else {
        return (
            Verdict::TimeLimit,
            format!("It did not finish within {} s.", time_limit.as_secs_f64()),
        );
    };
    // 1 and 101 are how an exception and a panic end, and those explain themselves.
    let message = match status.code() {
        Some(1 | 101) if !errors.is_empty() => errors.to_owned(),
        _ => format!("{errors}\n{}", ending(status))
            .trim_start()
            .to_owned(),
    };
    (Verdict::RuntimeError, message)
}

fn ending(status: ExitStatus) -> String {
    let cause = match status.signal().and_then(Signal::from_named_raw) {
        Some(Signal::SEGV | Signal::BUS) => {
            "\nThat is a bad memory access, a stack overflow or too much memory."
        }
        Some(Signal::FPE) => "\nThat is most often a division by zero.",
        _ => "",
    };
    format!("The process ended with {status}.{cause}")
}
