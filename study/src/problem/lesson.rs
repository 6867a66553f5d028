//! What a built-in problem has to teach: its text, the right ways to solve it
//! and the usual wrong ones.

use std::panic::{self, AssertUnwindSafe};

use anyhow::Result;
pub use classics::Trap;

use super::page::Page;

pub struct Lesson {
    /// The technique that it teaches, in the language that is current at the call.
    pub topic: Option<fn() -> &'static str>,
    pub page: Box<dyn Fn() -> Page + Send + Sync>,
    /// `study solve` uses the last.
    pub approaches: Vec<Approach>,
    pub mistakes: Vec<Mistake>,
    /// In the language that is current at the call, the commonest mistake's first.
    pub traps: Box<dyn Fn() -> Vec<Trap> + Send + Sync>,
    /// Each exam solution's extension and text.
    pub exams: Vec<(&'static str, &'static str)>,
    /// Validates arguments and works their answer out in steps.
    pub explain: Solver,
    /// One for each of the task's workloads. Fails unless every approach is
    /// right on all of their inputs.
    pub passes: Box<dyn Fn() -> Result<Vec<Pass>> + Send + Sync>,
}

impl Lesson {
    /// The exam solution in the language with this extension.
    pub fn exam(&self, extension: &str) -> Option<&'static str> {
        let (_, text) = self.exams.iter().find(|(own, _)| *own == extension)?;
        Some(text)
    }
}

pub struct Approach {
    pub name: String,
    pub time: &'static str,
    pub source: &'static str,
    pub solve: Solver,
}

pub struct Mistake {
    pub name: &'static str,
    pub hint: String,
    pub solve: Solver,
}

/// Validates arguments and answers them, both as JSON.
pub type Solver = Box<dyn Fn(&str) -> Result<String> + Send + Sync>;

/// The inputs of one workload. They keep their Rust types, so that no JSON is timed.
pub struct Pass {
    /// Calls the approach with this index on each.
    pub run: Box<dyn Fn(usize)>,
    /// The indices of the approaches that would take too long.
    pub too_slow: Vec<usize>,
}

/// A new crate's approach may still be a `todo!()`, or get input that nothing
/// has validated.
pub(super) fn without_panic<T>(
    approach: Option<&str>,
    solve: impl FnOnce() -> T,
) -> Result<T, LessonError> {
    panic::catch_unwind(AssertUnwindSafe(solve)).map_err(|_| LessonError::Panicked {
        approach: approach.map(String::from),
    })
}

/// What was asked of a lesson, and is not there.
#[derive(Debug)]
pub enum LessonError {
    NoLesson {
        problem: String,
    },
    UnknownApproach {
        problem: String,
        wanted: String,
        known: Vec<String>,
    },
    /// It has only `count` hints, which may be none.
    NoSuchHint {
        problem: String,
        count: usize,
    },
    NoExplanation {
        problem: String,
    },
    /// `None` if it is not known which approach did.
    Panicked {
        approach: Option<String>,
    },
    /// The input is outside the `condition` under which the approach is quick enough.
    TooSlow {
        approach: String,
        condition: &'static str,
    },
    /// Two approaches differ on an input that was to be timed.
    Disagree {
        approach: String,
        arguments: String,
        answer: String,
        exams_answer: String,
    },
}
