//! Failures that a misread table or a careless generator would explain as well
//! as a wrong file does.
//!
//! Nothing declares a folder's parameters or their types. If we took a column of
//! notes for an argument, a right file fails, and to call it wrong would send
//! the learner looking for a bug that is not there.

use serde_json::Value;

use super::errors::SetupError;
use crate::{
    problem::{suite::Basis, task::FailedCase},
    reading::Examples,
    runner::{Fault, Program},
    values::{self, answer},
};

/// The error to give instead of a verdict, if a misread example table could explain
/// this failure.
pub fn about_table(table: &Examples, failure: &FailedCase) -> Option<SetupError> {
    if let Some(odd_cell) = &table.odd_cell {
        return Some(SetupError::OddCell(odd_cell.clone()));
    }
    (is_misfit(failure) || !takes_the_columns(failure.program, table))
        .then(|| SetupError::Columns(values::names(&table.parameters)))
}

/// Whether `solution` takes as many arguments as the table has columns for. This reads
/// the declaration, since JavaScript accepts any number of arguments with no error.
pub fn takes_the_columns(program: &Program, table: &Examples) -> bool {
    let arity = program.arity.as_ref();
    arity.is_none_or(|arity| arity.contains(&table.parameters.len()))
}

/// The error to give instead of a verdict, if `solution` cannot take an input that the
/// generator or the learner gave, such as one with an integer too large for `int`.
pub fn about_input(failure: &FailedCase) -> Option<SetupError> {
    let arguments = failure.suite.arguments(failure.id);
    is_misfit(failure).then(|| SetupError::InputDoesNotFit {
        arguments: arguments.into(),
        is_generated: failure.suite.basis == Basis::Generated,
        wide_integer: wide_integer(&answer::read(arguments)),
    })
}

/// Whether the answer would be right if the answers were floating-point.
pub fn is_near_miss(failure: &FailedCase) -> bool {
    let (Some(expected), Ok(actual)) = (failure.suite.expected(failure.id), failure.outcome) else {
        return false;
    };
    !failure.suite.approximate && answer::same(expected, actual, true)
}

fn is_misfit(failure: &FailedCase) -> bool {
    matches!(failure.outcome, Err(Fault::Misfit(_)))
}

fn wide_integer(value: &Value) -> Option<i64> {
    match value {
        Value::Array(items) => items.iter().find_map(wide_integer),
        _ => value
            .as_i64()
            .filter(|&integer| i32::try_from(integer).is_err()),
    }
}
