//! What the judge needs of a problem: parameters, cases and right answers.
//!
//! The judge and `compare` see no more than this, so they treat a crate, a
//! classic and a folder alike.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Result;
use classics::Classic;
use serde_json::Value;

use super::suite::{Basis, Suite};
use crate::{
    runner::{Fault, Program, Runner, Signature},
    values::{Parameter, Type, answer},
};

pub struct Task {
    /// A crate's name, or else the site's number, or else a folder's name.
    pub name: String,
    pub number: Option<u32>,
    pub title: Option<String>,
    pub parameters: Vec<Parameter>,
    /// Whether a file may take the parameters in another order, by their names.
    pub in_any_order: bool,
    /// The problem's own words for a size, such as `8 letters`.
    pub size_in_words: Option<fn(usize) -> String>,
    /// For what a report says of it. The judge does not look at this.
    pub classic: Option<&'static Classic>,
    pub cases: Box<dyn Cases>,
}

impl Task {
    /// Its title on the site, and any that it had before.
    pub fn titles(&self) -> impl Iterator<Item = &str> {
        let former = self.classic.and_then(Classic::former_title);
        self.title.as_deref().into_iter().chain(former)
    }

    /// A classic's `name` is its number, so this gives its name in words.
    pub fn english_name(&self) -> String {
        self.classic
            .map_or_else(|| self.name.clone(), Classic::name)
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

/// Where a task's inputs and right answers come from. An input is one JSON array
/// of arguments.
pub trait Cases: Send + Sync {
    /// What [`Self::all`] would be based on, told without making it.
    fn best_basis(&self) -> Basis;

    fn examples(&self) -> Suite;

    /// Every case that there is. They are made once.
    fn all(&self, runner: &Runner) -> Result<Arc<Suite>>;

    /// The right answer to any arguments, if there is a way to know it.
    fn answer(&self, arguments: &Value, runner: &Runner) -> Result<Option<Value>>;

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
