//! Whether a rejected file may just have been given the wrong problem.
//!
//! A name such as `1844.py` is only a sign: Baekjoon has a problem of that number too.
//! A solution to another problem mostly shows it at once, by not taking the arguments.

use std::sync::Arc;

use anyhow::Result;
use serde_json::value::RawValue;

use super::{Judge, Judgement};
use crate::{
    problem::{Basis, Role, SuiteBuilder, Task},
    runner::{Fault, Remark},
};

#[derive(Clone, Copy, Debug)]
pub enum WrongGuess {
    NoSolution,
    ReadsStandardInput,
    /// `solution` cannot take the first example's arguments.
    OtherArguments,
}

impl Judge<'_> {
    /// For a judgement on a problem that was only guessed.
    pub fn wrong_guess(&self, task: &Task, judgement: &Judgement) -> Result<Option<WrongGuess>> {
        if !judgement.verdict().is_rejection() {
            return Ok(None);
        }
        let reads_input =
            |remark: &Remark| matches!(remark, Remark::WantedInput | Remark::WholeProgram);
        if judgement.remarks.iter().any(reads_input) {
            return Ok(Some(WrongGuess::ReadsStandardInput));
        }
        // JavaScript takes any number of arguments without a word.
        let arity = judgement
            .program
            .as_ref()
            .and_then(|program| program.arity.as_ref());
        if arity.is_some_and(|arity| !arity.contains(&task.parameters.len())) {
            return Ok(Some(WrongGuess::OtherArguments));
        }
        // With the problem's own names for its parameters, a `TypeError` is an ordinary bug.
        let has_other_names = judgement
            .program
            .as_ref()
            .is_some_and(|program| !program.has_the_names);
        Ok(match self.fault_on_first_example(task, judgement)? {
            Some(Fault::NoFunction { .. }) => Some(WrongGuess::NoSolution),
            Some(Fault::Misfit(_) | Fault::Uncallable { .. }) => Some(WrongGuess::OtherArguments),
            Some(fault)
                if judgement.findings.is_ok() && has_other_names && fault.is_about_a_type() =>
            {
                Some(WrongGuess::OtherArguments)
            }
            _ => None,
        })
    }

    fn fault_on_first_example(&self, task: &Task, judgement: &Judgement) -> Result<Option<Fault>> {
        let (findings, program) = match (&judgement.findings, &judgement.program) {
            (Ok(findings), Some(program)) => (findings, program),
            (findings, _) => return Ok(findings.as_ref().err().cloned()),
        };
        // Without a crash, every call took its arguments.
        if findings
            .fault()
            .is_none_or(|call| call.timed_out().is_some())
        {
            return Ok(None);
        }
        let examples = task.cases.examples();
        let arguments = RawValue::from_string(examples.arguments(0).into())?;
        let mut builder = SuiteBuilder::default();
        builder.push(Role::Example, 0, &arguments, None::<&()>);
        let alone = self.search(program, Arc::new(builder.finish(Basis::Given)), true)?;
        Ok(alone
            .failure()
            .and_then(|failure| failure.call.outcome.clone().err()))
    }
}
