//! A problem with its types erased: inputs and answers become JSON values.

use std::hint::black_box;

use anyhow::{Result, bail};
use problem_spec::{Kind, Problem};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::terminal;

/// What [`Problem`] offers. Arguments travel as one JSON array.
pub struct Entry {
    pub name: &'static str,
    pub number: Option<u32>,
    pub title: &'static str,
    pub lesson: &'static str,
    pub parameters: &'static [(&'static str, Kind)],
    pub approaches: Vec<Approach>,
    pub mistakes: Vec<Mistake>,
    pub exhaustive: bool,
    pub examples: fn() -> Vec<Case>,
    pub cases: fn() -> Box<dyn Iterator<Item = Case>>,
    pub largest: fn() -> Vec<Case>,
    pub explain: fn(&Value) -> Result<String>,
    /// Fails unless every approach is right on every input to be timed.
    pub verified_workloads: fn() -> Result<Vec<Workload>>,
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
    pub exposed_by: Case,
    pub solve: Solver,
}

#[derive(Clone)]
pub struct Case {
    pub arguments: Value,
    pub expected: Value,
    pub size: usize,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Example,
    Ordinary,
    Largest,
}

pub struct Workload {
    pub name: &'static str,
    pub size: usize,
    pub inputs: usize,
    /// Calls the approach with this index on each input. The loop inside is
    /// typed, so no JSON is timed.
    pub pass: Box<dyn Fn(usize)>,
}

/// Validates arguments and answers them.
type Solver = Box<dyn Fn(&Value) -> Result<Value>>;

impl Entry {
    pub fn of<P: Problem>() -> Self {
        let approaches = P::APPROACHES.iter().map(|approach| Approach {
            name: approach.name,
            time: approach.time,
            space: approach.space,
            idea: approach.idea,
            source: approach.source,
            solve: solver::<P>(approach.solve),
        });
        let mistakes = P::MISTAKES.iter().map(|mistake| Mistake {
            name: mistake.name,
            hint: mistake.hint,
            exposed_by: case(&(mistake.exposed_by)(), Role::Ordinary),
            solve: solver::<P>(mistake.solve),
        });
        Self {
            name: P::NAME,
            number: P::NUMBER,
            title: P::TITLE,
            lesson: P::LESSON,
            parameters: P::PARAMETERS,
            approaches: approaches.collect(),
            mistakes: mistakes.collect(),
            exhaustive: P::EXHAUSTIVE,
            examples: || {
                P::examples()
                    .iter()
                    .map(|c| case(c, Role::Example))
                    .collect()
            },
            cases: || Box::new(P::cases().map(|c| case(&c, Role::Ordinary))),
            largest: || {
                P::largest()
                    .iter()
                    .map(|c| case(c, Role::Largest))
                    .collect()
            },
            explain: |arguments| Ok(P::explain(&input::<P>(arguments)?)),
            verified_workloads: || {
                let workloads =
                    problem_spec::verified_workloads::<P>().map_err(anyhow::Error::msg)?;
                Ok(workloads.into_iter().map(workload).collect())
            },
        }
    }

    /// Every name that the problem goes by.
    pub fn heading(&self) -> String {
        match self.number {
            Some(number) => format!("{} · {number} · {}", self.name, self.title),
            None => format!("{} · {}", self.name, self.title),
        }
    }

    /// The approach with this name, or the fastest if none is named.
    pub fn approach(&self, name: Option<&str>) -> Result<&Approach> {
        let is_named = |approach: &&Approach| name.is_none_or(|name| name == approach.name);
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
}

fn input<P: Problem>(arguments: &Value) -> Result<P::Input> {
    Ok(P::validate(P::Arguments::deserialize(arguments)?)?)
}

fn case<P: Problem>(case: &problem_spec::Case<P>, role: Role) -> Case {
    Case {
        arguments: json!(P::arguments(&case.input)),
        expected: json!(case.expected),
        size: P::size(&case.input),
        role,
    }
}

fn solver<P: Problem>(solve: fn(&P::Input) -> P::Answer) -> Solver {
    Box::new(move |arguments| Ok(json!(solve(&input::<P>(arguments)?))))
}

fn workload<P: Problem>(workload: problem_spec::Workload<P>) -> Workload {
    let problem_spec::Workload { name, size, cases } = workload;
    let inputs = cases.len();
    let pass = Box::new(move |approach: usize| {
        // Opaque, so that no approach gains by being inlined into the loop.
        let solve = black_box(P::APPROACHES[approach].solve);
        for case in &cases {
            black_box(solve(&case.input));
        }
    });
    Workload {
        name,
        size,
        inputs,
        pass,
    }
}
