//! What a built-in problem has to teach: its text, the right ways to solve it
//! and the usual wrong ones.

use anyhow::Result;

pub struct Lesson {
    /// Markdown.
    pub text: &'static str,
    /// The fastest is last.
    pub approaches: Vec<Approach>,
    pub mistakes: Vec<Mistake>,
    /// Each exam solution's extension and text.
    pub exams: &'static [(&'static str, &'static str)],
    /// Validates arguments and works their answer out. Empty if it cannot.
    pub explain: fn(&str) -> Result<String>,
    /// One for each of the task's workloads. Fails unless every approach is
    /// right on all of their inputs.
    pub passes: fn() -> Result<Vec<Pass>>,
}

impl Lesson {
    /// The exam solution in the language with this extension.
    pub fn exam(&self, extension: &str) -> Option<&'static str> {
        let (_, text) = self.exams.iter().find(|(own, _)| *own == extension)?;
        Some(text)
    }
}

pub struct Approach {
    pub name: &'static str,
    pub time: &'static str,
    pub space: &'static str,
    pub idea: &'static str,
    pub source: &'static str,
    pub solve: Solver,
}

pub struct Mistake {
    pub name: &'static str,
    pub hint: &'static str,
    pub solve: Solver,
}

/// Validates arguments and answers them, both as JSON.
pub type Solver = Box<dyn Fn(&str) -> Result<String> + Send + Sync>;

/// Calls the approach with this index on each input of one workload. The inputs
/// keep their Rust types, so that no JSON is timed.
pub type Pass = Box<dyn Fn(usize)>;

/// What was asked of a lesson, and is not there.
#[derive(Debug)]
pub enum LessonError {
    NoLesson {
        problem: String,
    },
    UnknownApproach {
        problem: String,
        wanted: String,
        known: Vec<&'static str>,
    },
    NoExplanation {
        problem: String,
    },
    /// `None` if it is not known which approach did.
    Panicked {
        approach: Option<&'static str>,
    },
}
