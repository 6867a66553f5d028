//! What the README beside a file says that its problem is.

use std::{sync::Arc, time::Duration};

use super::{Which, signs::Signs};
use crate::{
    problem::Problem,
    reading::{Example, Examples, Link, Statement, TableError, name::Name, site},
    runner::Runner,
    selection::{built_in::BuiltIn, evidence::Folder, skipped::SkipReason},
    text,
    values::answer,
};

/// A problem that is known only from a README.
pub struct OwnProblem {
    pub number: Option<u32>,
    /// False if the number is only that of a link somewhere in the README, which may
    /// lead to a similar problem.
    pub is_number_sure: bool,
    pub table: Examples,
}

/// `None` if there is no README with a link labelled `문제 링크`, and none with examples.
pub fn problem(
    folder: &Folder,
    signs: &Signs,
    wanted: Option<u32>,
    built_in: &BuiltIn,
) -> Option<Result<Which, SkipReason>> {
    let statement = match folder.readme.as_ref()? {
        Ok(statement) => statement,
        // It may be any README, so signs that name a built-in problem still count.
        Err(_) if signs.guess(wanted, built_in).is_ok() => return None,
        Err(cause) => return Some(Err(SkipReason::Readme(cause.clone()))),
    };
    let own = |number, is_sure| Some(own_problem(folder, number, is_sure).map(Which::Own));
    let mentioned = match statement.link {
        Some(Link::OtherSite) => return Some(Err(SkipReason::OtherSite)),
        Some(Link::Labelled(number)) => match built_in.with_number(number) {
            Some(problem) => return Some(Ok(Which::BuiltIn(Arc::clone(problem)))),
            None => return own(Some(number), true),
        },
        Some(Link::Mentioned(number)) => Some(number),
        None => None,
    };
    if statement.tables.is_empty() {
        return None;
    }

    // Other sites number their problems too, so no name or mention overrules a table.
    let mut candidates = signs
        .all_numbers()
        .chain(wanted)
        .filter_map(|number| built_in.with_number(number));
    if let Some(problem) = candidates.find(|problem| has_examples_of(statement, problem)) {
        return Some(Ok(Which::BuiltIn(Arc::clone(problem))));
    }
    let name = text::file_name(&folder.path);
    let of_folder = site::number_of_folder(&name)
        .or(wanted.filter(|&wanted| Name::new(&name).numbers().any(|number| number == wanted)));
    let is_free = |&number: &u32| built_in.with_number(number).is_none();
    match of_folder.filter(is_free) {
        Some(number) => own(Some(number), true),
        None => own(mentioned.filter(is_free), false),
    }
}

pub fn is_labelled(folder: &Folder) -> bool {
    matches!(
        folder.statement().and_then(|statement| statement.link),
        Some(Link::Labelled(_))
    )
}

pub fn own_problem(
    folder: &Folder,
    number: Option<u32>,
    is_number_sure: bool,
) -> Result<OwnProblem, SkipReason> {
    let statement = folder
        .statement()
        .ok_or(SkipReason::Table(TableError::NoTable))?;
    // What is known of a number's table holds only if the number is surely right.
    let table =
        Examples::of(statement, number.filter(|_| is_number_sure)).map_err(SkipReason::Table)?;
    Ok(OwnProblem {
        number,
        is_number_sure,
        table,
    })
}

/// Whether every row of the README's table is right for a built-in problem.
fn has_examples_of(statement: &Statement, Problem { task, .. }: &Problem) -> bool {
    // A built-in problem answers in this process, and never uses the runner.
    let runner = Runner::new(Duration::ZERO);
    let is_right = |Example { arguments, answer }: &Example| {
        let right = task.cases.answer(&arguments.clone().into(), &runner);
        matches!(right, Ok(Some(right)) if answer::matches(&right, answer, false))
    };
    Examples::of(statement, task.number).is_ok_and(|table| table.rows.iter().all(is_right))
}
