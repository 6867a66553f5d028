//! All that the judge has found out about a file, as data. `wording` tells it.

use std::{sync::Arc, time::Duration};

use serde::Serialize;

use super::{
    calls::{Alone, Call},
    clues::{self, Clue},
    findings::{Count, Findings},
    slowness::Slowness,
};
use crate::{
    problem::{Basis, Lesson, Mistake, Problem, Role, Suite, Trap},
    runner::{Fault, Program, Remark},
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
            Ok(_) | Err(Fault::AnswerTooLong) => Self::WrongAnswer,
            Err(
                Fault::Misfit(_) | Fault::Exception(_) | Fault::Died { .. } | Fault::BadAccess(_),
            ) => Self::RuntimeError,
            Err(Fault::Denied(fault)) => Self::of(Err(fault)),
            Err(Fault::Timeout { .. }) => Self::TimeLimit,
            Err(
                Fault::Invalid(_)
                | Fault::NoFunction { .. }
                | Fault::Uncallable { .. }
                | Fault::CompileTimeout(_),
            ) => Self::CompileError,
        }
    }

    pub fn is_rejection(self) -> bool {
        !matches!(self, Self::Accepted | Self::Unchecked)
    }
}

pub struct Judgement {
    pub suite: Arc<Suite>,
    /// The error is why the file did not build or load.
    pub findings: Result<Findings, Fault>,
    /// An index into the lesson's known mistakes.
    pub(super) mistake: Option<usize>,
    pub clues: Vec<Clue>,
    pub remarks: Vec<Remark>,
    pub was_confined: bool,
    /// Built, and ready to be timed.
    pub program: Option<Program>,
}

impl Judgement {
    pub(super) fn new(
        suite: Arc<Suite>,
        findings: Result<Findings, Fault>,
        remarks: Vec<Remark>,
    ) -> Self {
        Self {
            suite,
            findings,
            mistake: None,
            clues: Vec::new(),
            remarks,
            was_confined: false,
            program: None,
        }
    }

    /// Adds what a rejected file's failures have in common.
    pub(super) fn diagnose(&mut self, lesson: Option<&Lesson>) {
        let (Ok(findings), suite) = (&self.findings, &self.suite) else {
            return;
        };
        if suite.basis == Basis::Given || !findings.by_chance.is_empty() {
            return;
        }
        self.clues = clues::clues(suite, findings);
        if let Some(lesson) = lesson
            && suite.basis == Basis::Cases
            && !findings.out_of_time
        {
            self.mistake = clues::mistake(&lesson.mistakes, suite, findings);
        }
    }

    /// The smallest confirmed failure.
    pub fn failure(&self) -> Option<&Alone> {
        self.findings.as_ref().ok()?.confirmed().next()
    }

    /// How many cases were run, failed and left out.
    pub fn total(&self) -> Count {
        self.findings
            .as_ref()
            .map(|findings| findings.total(&self.suite))
            .unwrap_or_default()
    }

    pub fn passes_an_example(&self) -> bool {
        self.examples_passed().any(|has_passed| has_passed)
    }

    /// Whether it fails as a right solution to another problem would. A file that does
    /// not even load, say for a syntax error, is wrong for every problem.
    pub fn fails_like_another_problems(&self) -> bool {
        match &self.findings {
            Ok(_) if self.suite.basis == Basis::Given => false,
            // Any file passes some examples by luck where the answer is true or false.
            Ok(_) if matches!(self.suite.expected(0), Some("true" | "false")) => {
                !self.examples_passed().all(|has_passed| has_passed)
            }
            Ok(_) => !self.passes_an_example(),
            Err(Fault::NoFunction { .. } | Fault::Uncallable { .. } | Fault::Misfit(_)) => true,
            // Baekjoon's solutions read their input as they load.
            Err(_) => self.remarks.contains(&Remark::WantedInput),
        }
    }

    fn examples_passed(&self) -> impl Iterator<Item = bool> {
        let findings = self.findings.as_ref();
        self.suite
            .ids(|role| role == Role::Example)
            .map(move |id| findings.is_ok_and(|findings| findings.passed(id) == Some(true)))
    }

    /// The longest that a right answer took on the largest inputs. If one of those calls
    /// had to be stopped, that is not known.
    pub fn slowest(&self) -> Option<Duration> {
        if self.findings.as_ref().ok()?.unfinished().is_some() {
            return None;
        }
        self.on_largest().map(|call| call.time).max()
    }

    /// The most memory that one of those calls took.
    pub fn peak_bytes(&self) -> Option<u64> {
        self.on_largest().filter_map(|call| call.peak_bytes).max()
    }

    fn on_largest(&self) -> impl Iterator<Item = &Alone> {
        self.suite
            .ids(|role| matches!(role, Role::Largest | Role::Harsh))
            .filter_map(|id| self.findings.as_ref().ok()?.alone(id))
            .filter(|call| call.passed)
    }

    /// The known mistake that gives all the file's answers.
    pub fn mistake<'a>(&self, problem: &'a Problem) -> Option<&'a Mistake> {
        problem.lesson.as_ref()?.mistakes.get(self.mistake?)
    }

    /// A trap that the file fails, and that call. It is the smallest failing input if
    /// that is a trap, and otherwise the first that the lesson lists.
    pub fn trap(&self, problem: &Problem) -> Option<(Trap, &Call)> {
        let findings = self.findings.as_ref().ok()?;
        let smallest = self.suite.arguments(self.failure()?.call.id);
        let (index, call) = findings
            .failures()
            .chain(&findings.stopped_traps)
            .filter_map(|call| Some((self.suite.label(call.id)?.trap?, call)))
            .min_by_key(|&(index, call)| (self.suite.arguments(call.id) != smallest, index))?;
        let traps = (problem.lesson.as_ref()?.traps)();
        Some((traps.into_iter().nth(index)?, call))
    }

    /// Whether it fails, but only on an input that the site does not seem to test.
    pub fn fails_only_untested(&self) -> bool {
        self.failure()
            .is_some_and(|failure| self.suite.is_untested_by_site(failure.call.id))
    }

    /// Not told of a file that the site would find wrong: that has worse to mend.
    pub fn slowness(&self) -> Option<&Slowness> {
        let slowness = self.findings.as_ref().ok()?.slowness.as_ref();
        slowness.filter(|_| self.failure().is_none() || self.fails_only_untested())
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
        self.findings.as_ref().is_ok_and(Findings::keeps_state)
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
