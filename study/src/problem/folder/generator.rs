//! A folder's generator: `generate(n)` gives one input of size n, or `None`.
//!
//! It does not say what its largest size is, so that is found by asking.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Result, bail, ensure};

use super::{
    errors::{Misstep, SetupError},
    setup_program::{Answers, BUDGET, SetupProgram},
};
use crate::{
    problem::ladder,
    runner::{Runner, Signature, is_cut, languages},
    values::{self, Parameter, answer},
};

/// The most sizes that one process is asked for, in the search for the limit.
const SIZES_AT_ONCE: usize = 1000;

pub struct Generator {
    pub program: SetupProgram,
    /// The example table's parameters. What the table leaves unknown of their types, as
    /// `[]` does, is learned from the inputs.
    parameters: Vec<Parameter>,
}

impl Generator {
    pub fn open(path: &Path, parameters: &[Parameter], runner: &Runner) -> Result<Self> {
        let can_generate = languages::of(path).is_some_and(|language| language.seeding.is_some());
        ensure!(can_generate, SetupError::GeneratorLanguage(path.to_owned()));
        let returns_floats = parameters
            .iter()
            .any(|parameter| parameter.kind.holds_floats());
        let program = SetupProgram::build(path, Signature::Generator, returns_floats, runner)?;
        Ok(Self {
            program,
            parameters: parameters.to_vec(),
        })
    }

    /// Asks for as many inputs of a size as the ladder wants.
    pub fn generate(&self, size: usize) -> Result<Answers> {
        self.program
            .call(&vec![call(size).as_str(); ladder::inputs_at(size)])
    }

    /// The distinct inputs among some of its replies, shortest first.
    pub fn inputs(&mut self, size: usize, replies: &[String]) -> Result<Vec<String>> {
        let mut inputs = BTreeSet::new();
        for text in replies
            .iter()
            .filter(|text| !is_cut(text) && !is_none(text))
        {
            match self.arguments(text) {
                Ok(input) => inputs.insert((input.len(), input)),
                Err(misstep) => bail!(self.error(size, misstep)),
            };
        }
        Ok(inputs.into_iter().map(|(_, input)| input).collect())
    }

    /// Whether a new process gives these inputs again. We seed the usual sources
    /// of chance, but cannot reach them all.
    pub fn repeats(&mut self, size: usize, inputs: &[String]) -> Result<bool> {
        let again = self.generate(size)?;
        if again.texts.len() < ladder::inputs_at(size) {
            // It was cut short, so it would differ even with a seed.
            return Ok(true);
        }
        let again = self.inputs(size, &again.texts)?;
        Ok(inputs.iter().all(|input| again.contains(input)))
    }

    /// Whether the generator replies quickly for this size, with `None` or with an
    /// input that is not too long to keep.
    pub fn can_answer(&self, size: usize) -> Result<bool> {
        let answers = self.program.call_while(&[&call(size)], BUDGET, |_| true)?;
        Ok(answers.texts.first().is_some_and(|text| !is_cut(text)))
    }

    /// The first of these sizes for which it does not promptly return `None`.
    pub fn first_offered(&self, sizes: &[usize]) -> Result<Option<usize>> {
        if sizes.is_empty() {
            return Ok(None);
        }
        let calls: Vec<_> = sizes.iter().map(|&size| call(size)).collect();
        let calls: Vec<_> = calls.iter().map(String::as_str).collect();
        let answers = self.program.call_while(&calls, BUDGET, is_none)?;
        let refused = answers
            .texts
            .iter()
            .take_while(|text| is_none(text))
            .count();
        Ok(sizes.get(refused).copied())
    }

    /// The generator's largest size, which is at least `offered` and less than
    /// `refused`.
    ///
    /// A binary search would be misled by a generator that has only some sizes,
    /// such as the even ones. Counting down is not, and a `None` costs little.
    pub fn limit_between(&self, mut offered: usize, mut refused: usize) -> Result<usize> {
        while refused - offered > 1 {
            let step = (refused - offered).div_ceil(SIZES_AT_ONCE);
            let downwards: Vec<_> = (offered + step..refused).step_by(step).rev().collect();
            offered = self.first_offered(&downwards)?.unwrap_or(offered);
            refused = refused.min(offered + step);
        }
        Ok(offered)
    }

    pub fn error(&self, size: usize, misstep: Misstep) -> SetupError {
        self.program.error(&call(size), misstep)
    }

    /// A reply as compact JSON, if it is an argument of each parameter's type.
    fn arguments(&mut self, text: &str) -> Result<String, Misstep> {
        if let Some(integer) = answer::overlong_integer(text) {
            return Err(Misstep::OverlongInteger(integer.into()));
        }
        let mut returned = answer::read(text);
        let Some(arguments) = returned
            .as_array_mut()
            .filter(|list| list.len() == self.parameters.len())
        else {
            return Err(Misstep::NotArguments {
                names: values::names(&self.parameters),
                returned,
            });
        };
        for (argument, Parameter { name, kind, .. }) in
            arguments.iter_mut().zip(&mut self.parameters)
        {
            kind.learn(argument);
            kind.fit(argument)
                .map_err(|wrong| Misstep::WrongArgumentType {
                    name: name.clone(),
                    wrong,
                })?;
        }
        Ok(returned.to_string())
    }
}

fn call(size: usize) -> String {
    format!("[{size}]")
}

/// Whether a reply is `None`, `null` or `undefined`.
fn is_none(text: &str) -> bool {
    text == "null"
        || (text.starts_with('{')
            && matches!(
                answer::foreign(&answer::read(text)),
                Some("None" | "undefined")
            ))
}
