//! What is known of a solution so far.

use std::time::Duration;

use super::{batches::Call, driver::Outcome, process::Output};
use crate::entry::{Case, Entry, Mistake, Role};

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct Findings<'a> {
    pub examples_run: usize,
    pub examples_passed: usize,
    pub cases: usize,
    pub failed: usize,
    /// Whether the cases run were every valid input.
    pub exhaustive: bool,
    pub keeps_state: bool,
    pub out_of_time: bool,
    /// Whether a crash or a time-out ended the search.
    pub cut_short: bool,
    /// The slowest call on the largest inputs.
    pub slowest: Option<Duration>,
    pub smallest_failure: Option<Failure>,
    /// The known mistakes that have given the same answers so far.
    pub(super) suspects: Vec<&'a Mistake>,
}

pub struct Failure {
    pub case: Case,
    pub outcome: Outcome,
    /// From a process that made this call alone.
    pub output: Output,
}

impl<'a> Findings<'a> {
    pub(super) fn new(entry: &'a Entry) -> Self {
        Self {
            suspects: entry.mistakes.iter().collect(),
            ..Self::default()
        }
    }

    /// Takes note of a call. It is not `counted` if the same input comes again
    /// among the cases.
    pub(super) fn record(&mut self, call: &Call, counted: bool) {
        let answer = call.outcome.answer();
        let passed = call.passed();
        self.suspects.retain(|mistake| {
            answer.is_some() && (mistake.solve)(&call.case.arguments).ok().as_ref() == answer
        });
        self.cases += usize::from(counted);
        self.failed += usize::from(counted && !passed);
        match call.case.role {
            Role::Example => {
                self.examples_run += 1;
                self.examples_passed += usize::from(passed);
            }
            Role::Largest if passed => self.slowest = self.slowest.max(Some(call.time)),
            _ => {}
        }
    }

    pub(super) fn would_be_smallest(&self, case: &Case) -> bool {
        self.smallest_failure
            .as_ref()
            .is_none_or(|failure| case.size < failure.case.size)
    }

    /// The known mistake that gives the solution's answer on every case.
    pub fn mistake(&self) -> Option<&'a Mistake> {
        match self.suspects[..] {
            [only] if self.smallest_failure.is_some() && !self.out_of_time => Some(only),
            _ => None,
        }
    }
}
