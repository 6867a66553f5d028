//! A folder's reference: any right solution, which gives the expected answers.
//!
//! It is often someone's file from the site, where each call has a new process.
//! Such a file may keep state from one call to the next, and is then called one
//! input at a time.

use std::path::Path;

use anyhow::{Result, bail};
use serde_json::Value;

use super::{
    doubt,
    errors::{Misstep, SetupError},
    setup_program::{Answers, SLOW, SetupProgram},
};
use crate::{
    problem::{suite::Suite, task::FailedCase},
    reading::Examples,
    runner::{Runner, Signature},
    values::{Type, answer},
};

pub struct Reference {
    pub program: SetupProgram,
    /// Whether the examples have shown that it keeps state from one call to the next.
    pub keeps_state: bool,
}

impl Reference {
    /// Fails unless it is right on the examples. `suite` holds those of `table`.
    pub fn open(path: &Path, table: &Examples, suite: &Suite, runner: &Runner) -> Result<Self> {
        let mut program = SetupProgram::build(
            path,
            Signature::ByName(&table.parameters),
            table.answer.holds_floats(),
            runner,
        )?;
        program.built.answer_type = table.answer.clone();
        // The table may have `2` for what the reference works out as 1.9999999999.
        let is_right = |id: usize, text: &str| {
            let expected = suite.expected(id).unwrap_or_default();
            let approximate = suite.approximate || answer::holds_fraction(&answer::read(text));
            answer::same(expected, text, approximate)
        };

        // Twice over, so that state shows even with one example.
        let ids: Vec<_> = (0..suite.len()).chain(0..suite.len()).collect();
        let calls: Vec<_> = ids.iter().map(|&id| suite.arguments(id)).collect();
        let texts = program.call(&calls)?.texts;
        if texts.len() == ids.len() && ids.iter().zip(&texts).all(|(&id, text)| is_right(id, text))
        {
            return Ok(Self {
                program,
                keeps_state: false,
            });
        }

        for id in 0..suite.len() {
            let outcome = program.call_alone(suite.arguments(id))?;
            if outcome.as_ref().is_ok_and(|text| is_right(id, text)) {
                continue;
            }
            let failure = FailedCase {
                suite,
                id,
                outcome: &outcome,
                program: &program.built,
            };
            if let Some(doubt) = doubt::about_table(table, &failure) {
                bail!(doubt);
            }
            let misstep = match outcome {
                Ok(text) => Misstep::WrongOnExample {
                    expected: answer::read(suite.expected(id).unwrap_or_default()),
                    actual: answer::read(&text),
                },
                Err(fault) => Misstep::Fault(fault),
            };
            bail!(program.error(suite.arguments(id), misstep));
        }
        Ok(Self {
            program,
            keeps_state: true,
        })
    }

    /// Whether the reference proves that the example table was read rightly. Passing
    /// the examples is not enough: it must also declare a parameter for each column,
    /// since it could be ignoring one that is no argument.
    pub fn vouches_for(&self, table: &Examples) -> bool {
        doubt::takes_the_columns(&self.program.built, table)
    }

    /// Its answer in a new process, as JSON.
    pub fn answer(&self, arguments: &str) -> Result<String> {
        let outcome = self.program.call_alone(arguments)?;
        Ok(outcome.map_err(|fault| self.program.error(arguments, Misstep::Fault(fault)))?)
    }

    /// Gives each input a process of its own, until one fails or is slow.
    pub fn answer_one_by_one(&self, inputs: &[&str]) -> Result<Answers> {
        let mut all = Answers::default();
        for input in inputs {
            let one = self.program.call(&[input])?;
            all.texts.extend(one.texts);
            all.slowest = all.slowest.max(one.slowest);
            all.fault = one.fault;
            if all.fault.is_some() || all.slowest > SLOW {
                break;
            }
        }
        Ok(all)
    }

    /// An answer of the reference's as a value, if it is exactly of this type.
    pub fn checked(&self, arguments: &str, text: &str, kind: &Type) -> Result<Value, SetupError> {
        let error = |misstep| self.program.error(arguments, misstep);
        if let Some(integer) = answer::overlong_integer(text)
            && !kind.holds_floats()
        {
            return Err(error(Misstep::OverlongInteger(integer.into())));
        }
        let mut value = answer::read_rounded(text);
        if value.is_null() || answer::holds_foreign(&value) {
            return Err(error(Misstep::NoAnswer(value)));
        }
        kind.fit(&mut value)
            .map_err(|wrong| error(Misstep::WrongAnswerType(wrong)))?;
        Ok(value)
    }
}

/// The type of the answers. The table says what it is, as far as it can: it may
/// hold only `[]`, or only whole numbers where others have fractions.
pub fn answer_type<'a>(table: &Examples, answers: impl IntoIterator<Item = &'a String>) -> Type {
    let mut kind = table.answer.clone();
    for text in answers {
        let value = answer::read(text);
        kind.learn(&value);
        if answer::holds_fraction(&value) {
            kind.widen(&value);
        }
    }
    kind
}
