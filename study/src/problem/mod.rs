//! An [`Entry`]: a problem whose inputs and answers are JSON, made from a crate
//! or from a folder.

pub mod answer;
pub mod arguments;
mod examples;
mod from_crate;
mod from_folder;
mod generated;
mod helper;
pub mod pasted;
pub mod site;
mod statement;
mod suite;

use std::sync::Arc;

use anyhow::{Result, bail};
use problem_spec::Kind;
use serde_json::Value;

use crate::{
    runner::{Signature, Workshop},
    terminal,
};
pub use examples::Examples;
pub use from_folder::is_helper;
pub use statement::Statement;
pub use suite::{Basis, Role, Suite, SuiteBuilder};

/// Arguments travel as one JSON array.
pub struct Entry {
    pub name: String,
    pub number: Option<u32>,
    pub title: String,
    pub lesson: &'static str,
    pub parameters: Vec<(String, Kind)>,
    /// Whether a file may take the parameters in another order, by their names.
    pub in_any_order: bool,
    pub approaches: Vec<Approach>,
    pub mistakes: Vec<Mistake>,
    /// Each exam solution's extension and text.
    pub exams: &'static [(&'static str, &'static str)],
    pub describe_size: fn(usize) -> String,
    /// Validates arguments and works their answer out. Empty if it cannot.
    pub explain: fn(&str) -> Result<String>,
    pub inputs: Box<dyn Inputs>,
}

/// Where a problem's inputs and right answers come from.
pub trait Inputs: Send + Sync {
    fn examples(&self) -> Suite;
    /// Every case that there is. They are made once.
    fn all(&self, workshop: &Workshop) -> Result<Arc<Suite>>;
    /// The right answer to any arguments, if there is a way to know it.
    fn answer(&self, arguments: &Value, workshop: &Workshop) -> Result<Option<Value>>;
    /// Makes sure of a case's right answer before a learner is blamed. If false,
    /// [`Self::all`] has a better suite now.
    fn confirm(&self, _suite: &Suite, _id: usize, _workshop: &Workshop) -> Result<bool> {
        Ok(true)
    }
    /// Whether [`Self::workloads`] is worth trying.
    fn has_workloads(&self) -> bool {
        true
    }
    /// Never empty. Fails unless every approach is right on every input.
    fn workloads(&self, workshop: &Workshop) -> Result<Vec<Workload>>;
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

pub struct Workload {
    pub name: &'static str,
    pub size: usize,
    pub cases: Arc<Suite>,
    /// Calls the approach with this index on each input. The loop inside is
    /// typed, so no JSON is timed.
    pub pass: Box<dyn Fn(usize)>,
}

/// Validates arguments and answers them.
type Solver = Box<dyn Fn(&str) -> Result<String> + Send + Sync>;

impl Entry {
    /// Every name that the problem goes by.
    pub fn heading(&self) -> String {
        match self.number {
            Some(number) => format!("{} · {number} · {}", self.name, self.title),
            None => format!("{} · {}", self.name, self.title),
        }
    }

    /// The approach with this name, or the fastest if none is named.
    pub fn approach(&self, name: Option<&str>) -> Result<&Approach> {
        let is_named = |approach: &&Approach| {
            name.is_none_or(|name| name.replace('_', "-") == approach.name.replace('_', "-"))
        };
        if let Some(approach) = self.approaches.iter().rfind(is_named) {
            return Ok(approach);
        }
        let known: Vec<_> = self.approaches.iter().map(|known| known.name).collect();
        let name = terminal::quoted(name.unwrap_or_default());
        bail!(
            "unknown approach {name}. {} has:\n  {}",
            self.name,
            known.join("\n  ")
        )
    }

    pub fn signature(&self) -> Signature<'_> {
        Signature {
            function: "solution",
            parameters: &self.parameters,
            in_any_order: self.in_any_order,
        }
    }
}
