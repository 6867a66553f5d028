//! All that the judge has to say about a file.

use std::{fmt, sync::Arc};

use serde::Serialize;

use super::{calls::Alone, clues, findings::Findings};
use crate::{
    problem::{Basis, Entry, Role, Suite},
    runner::{Fault, Program},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    /// It answered an input of the learner's whose right answer is unknown.
    Unchecked,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    CompileError,
}

impl Verdict {
    pub fn of(failure: Result<&String, &Fault>) -> Self {
        match failure {
            Ok(_) => Self::WrongAnswer,
            Err(Fault::Crash(_)) => Self::RuntimeError,
            Err(Fault::Timeout { .. }) => Self::TimeLimit,
            Err(Fault::Invalid(_)) => Self::CompileError,
        }
    }

    pub fn is_rejection(self) -> bool {
        !matches!(self, Self::Accepted | Self::Unchecked)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "accepted",
            Self::Unchecked => "unchecked",
            Self::WrongAnswer => "wrong answer",
            Self::RuntimeError => "runtime error",
            Self::TimeLimit => "time limit",
            Self::CompileError => "compile error",
        })
    }
}

pub struct Judgement {
    pub suite: Arc<Suite>,
    /// The error is why the file did not build or load.
    pub findings: Result<Findings, Fault>,
    /// An index into the problem's known mistakes.
    pub mistake: Option<usize>,
    pub clues: Vec<String>,
    pub notes: Vec<String>,
    /// Built, and ready to be timed.
    pub program: Option<Program>,
}

impl Judgement {
    pub(super) fn new(
        suite: Arc<Suite>,
        findings: Result<Findings, Fault>,
        notes: Vec<String>,
    ) -> Self {
        Self {
            suite,
            findings,
            mistake: None,
            clues: Vec::new(),
            notes,
            program: None,
        }
    }

    /// Adds what a rejected file's failures have in common.
    pub(super) fn diagnose(&mut self, entry: &Entry) {
        let (Ok(findings), suite) = (&self.findings, &self.suite) else {
            return;
        };
        if suite.basis == Basis::Given || !findings.by_chance.is_empty() {
            return;
        }
        self.clues = clues::clues(suite, findings, entry.describe_size);
        if suite.basis == Basis::Cases && !findings.out_of_time {
            self.mistake = clues::mistake(entry, suite, findings);
        }
    }

    /// The smallest confirmed failure.
    pub fn failure(&self) -> Option<&Alone> {
        self.findings.as_ref().ok()?.confirmed().next()
    }

    /// Whether the cases that were run are every valid input.
    pub fn is_exhaustive(&self) -> bool {
        let all_run = |findings: &Findings| {
            findings
                .count(self.suite.ids(|role| role == Role::Ordinary))
                .left_out
                == 0
        };
        self.suite.exhaustive && self.findings.as_ref().is_ok_and(all_run)
    }

    pub fn keeps_state(&self) -> bool {
        self.findings
            .as_ref()
            .is_ok_and(|findings| findings.keeps_state)
    }

    /// Whether the smallest failure is one that does not repeat.
    pub fn is_by_chance(&self) -> bool {
        let pair = self.findings.as_ref().ok().zip(self.failure());
        pair.is_some_and(|(findings, failure)| findings.by_chance.contains(&failure.call.id))
    }

    pub fn verdict(&self) -> Verdict {
        let is_unknown = |id| self.suite.expected(id).is_none();
        match (&self.findings, self.failure()) {
            (Err(fault), _) => Verdict::of(Err(fault)),
            (_, Some(failure)) => Verdict::of(failure.call.outcome.as_ref()),
            _ if self.suite.basis == Basis::Given && (0..self.suite.len()).any(is_unknown) => {
                Verdict::Unchecked
            }
            _ => Verdict::Accepted,
        }
    }
}
