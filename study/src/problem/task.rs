//! What the judge needs of a problem: parameters, cases and right answers.
//!
//! The judge and `compare` see no more than this, so they treat a crate, a
//! classic and a folder alike.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Result;
use serde_json::Value;

use super::suite::Suite;
use crate::{
    runner::{Fault, Program, Runner, Signature},
    values::{Parameter, Type, answer},
};

pub struct Task {
    /// What reports call it: a crate's name, or else the site's number, or else a
    /// folder's name.
    pub name: String,
    /// A built-in problem's name in words, such as `lifeboats`. A folder has `name` here.
    pub english_name: String,
    pub number: Option<u32>,
    pub title: Option<String>,
    /// The title that it had before, under which older solutions are kept.
    pub former_title: Option<&'static str>,
    /// The site's difficulty, from 1 to 5.
    pub level: Option<u8>,
    /// Whether the site is known to fail a right solution for being slow.
    pub has_efficiency_tests: bool,
    pub parameters: Vec<Parameter>,
    /// Whether a file may take the parameters in another order, by their names.
    pub in_any_order: bool,
    pub size_name: SizeName,
    pub cases: Box<dyn Cases>,
}

/// How a report gives the size of an input.
pub enum SizeName {
    /// Such as `people.length` in `people.length = 8`.
    Variable(Box<dyn Fn() -> String + Send + Sync>),
    /// The problem's own words, such as `8 letters`.
    Words(fn(usize) -> String),
}

impl Task {
    /// Its title on the site, and any that it had before.
    pub fn titles(&self) -> impl Iterator<Item = &str> {
        self.title.as_deref().into_iter().chain(self.former_title)
    }

    /// For reading what a user types. A space after `1S2D*3T` is a slip, but where the
    /// examples have strings with spaces, it is part of the input.
    pub fn parameters_as_typed(&self) -> Vec<Parameter> {
        let (examples, mut parameters) = (self.cases.examples(), self.parameters.clone());
        for id in 0..examples.len() {
            let arguments = answer::read(examples.arguments(id));
            for (index, parameter) in parameters.iter_mut().enumerate() {
                parameter.keeps_spaces |= arguments[index]
                    .as_str()
                    .is_some_and(|text| text.contains(' '));
            }
        }
        parameters
    }

    /// As far as the examples tell it.
    pub fn answer_type(&self) -> Type {
        let (examples, mut kind) = (self.cases.examples(), Type::Unknown);
        for expected in (0..examples.len()).filter_map(|id| examples.expected(id)) {
            kind.learn(&answer::read(expected));
        }
        kind
    }

    pub fn signature(&self) -> Signature<'_> {
        if self.in_any_order {
            Signature::ByName(&self.parameters)
        } else {
            Signature::InOrder(&self.parameters)
        }
    }
}

/// How good a task's cases are, the weakest first. Where two tasks are for the same
/// problem, files are judged on the stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Examples,
    /// The examples, and a folder's reference, which can answer an `--input`.
    Reference,
    /// Built-in inputs that are drawn by chance, and answered by an approach.
    Drawn,
    /// A folder's reference and generator. Whoever wrote them wants them used.
    OwnGenerator,
    /// Built-in cases whose answers were worked out without any approach.
    WorkedOut,
}

impl Strength {
    /// Whether there are any inputs beyond the examples.
    pub fn has_cases(self) -> bool {
        self >= Self::Drawn
    }
}

/// Where a task's inputs and right answers come from. An input is one JSON array
/// of arguments.
pub trait Cases: Send + Sync {
    /// Told without making the cases.
    fn strength(&self) -> Strength;

    fn examples(&self) -> Suite;

    /// Every case that there is. They are made once.
    fn all(&self, runner: &Runner) -> Result<Arc<Suite>>;

    /// The right answer to any arguments, if there is a way to know it.
    fn answer(&self, arguments: &Value, runner: &Runner) -> Result<Option<Value>>;

    /// Whether arguments have all that everyone takes for granted, though the statement
    /// does not say it. If not, right solutions may differ on them.
    fn is_as_assumed(&self, _arguments: &Value) -> bool {
        true
    }

    /// Asked before any file is blamed, since the fault may be the task's own.
    ///
    /// `None` lets the failure stand. A suite is a better one, on which to judge
    /// the file again. An error says what is in doubt, and there is no verdict.
    fn review(&self, _failure: &FailedCase, _runner: &Runner) -> Result<Option<Arc<Suite>>> {
        Ok(None)
    }

    /// The user's files that making the cases may run.
    fn files_to_run(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// The file that gives the right answers and its program, if one does.
    fn built_reference(&self, _runner: &Runner) -> Result<Option<(&Path, &Program)>> {
        Ok(None)
    }

    /// What to time solutions on. Never empty.
    fn workloads(&self, runner: &Runner) -> Result<Vec<Workload>>;
}

/// A case that a file has failed.
pub struct FailedCase<'a> {
    pub suite: &'a Suite,
    pub id: usize,
    /// The wrong answer, or what came instead.
    pub outcome: &'a Result<String, Fault>,
    /// What failed.
    pub program: &'a Program,
}

/// Inputs of one shape and size, to be timed together.
pub struct Workload {
    /// The shape, such as `random`.
    pub name: String,
    /// 0 if the problem has no measure of size.
    pub size: usize,
    /// Whether a file that the judge accepts may still be too slow for it.
    pub is_harsh: bool,
    pub cases: Arc<Suite>,
}
