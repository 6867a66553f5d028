//! Which problem is this file? [`decide`] is the one place that says, and it neither
//! reads a file nor starts a process. `docs/any-problem.md` has its rules in words.
//!
//! Skipping a file costs its author one more argument, while a wrong guess would send
//! them after a bug that is not there. So wherever the evidence conflicts, it skips.

mod readme;
mod signs;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use readme::{OwnProblem, own_problem};
pub use signs::Sign;

use super::{
    built_in::BuiltIn,
    evidence::{Evidence, Folder, Named, Place},
    skipped::SkipReason,
};
use crate::{
    problem::{Problem, Task, folder::is_setup_file},
    reading::Link,
    runner::languages,
};
use signs::Signs;

pub struct Decision {
    pub problem: Which,
    /// What the problem was guessed from, if neither a statement nor the user told it.
    pub guessed_from: Option<Sign>,
    /// Whether the file may well solve another problem. If it then passes no example,
    /// it is not blamed. Never true of a file that is itself an argument.
    pub may_solve_another: bool,
}

pub enum Which {
    /// The problem that the command names, as the command has it.
    Named,
    /// The file's own folder may have a reference and a generator for this one.
    BuiltIn(Arc<Problem>),
    /// The problem of the README beside the file.
    Own(OwnProblem),
}

/// A problem, and the sign from which it was guessed unless it was told.
type Recognised = Result<(Which, Option<Sign>), SkipReason>;

pub fn decide(evidence: &Evidence, built_in: &BuiltIn) -> Result<Decision, SkipReason> {
    let signs = Signs::of(evidence, built_in);
    let wanted = evidence.named.and_then(|named| named.task.number);
    let recognised = recognise(evidence.folder, &signs, wanted, built_in);
    let has_own_problem = matches!(recognised, Ok((_, None | Some(Sign::Readme))));
    if is_setup_file(evidence.file) && has_own_problem {
        return Err(SkipReason::SetupFile);
    }
    let (problem, guessed_from) = match evidence.named {
        Some(named) => under_command(named, evidence, recognised)?,
        None => recognised?,
    };
    if evidence.place == Place::Argument {
        return Ok(Decision {
            problem,
            guessed_from,
            may_solve_another: false,
        });
    }

    // The file was only found, and judging it will run it.
    let (number, titles, parameters) = match (&problem, evidence.named) {
        (Which::Own(own), _) => (own.number, Vec::new(), own.table.parameters.len()),
        (Which::BuiltIn(problem), _) => outline(&problem.task),
        (Which::Named, named) => outline(named.expect("a named problem").task),
    };
    let readme_title = evidence
        .folder
        .statement()
        .and_then(|statement| statement.title.as_deref());
    let titles = titles.into_iter().chain(readme_title);
    let is_named_for_it = signs.file_name_fits(number, titles);
    // A pasted page tells no number, so one that is not built in may well be its own.
    let is_anothers = |other| number.is_some() || built_in.with_number(other).is_some();
    if !is_named_for_it && signs.in_file_name().any(is_anothers) {
        return Err(SkipReason::OtherProblem);
    }
    ensure_solution(evidence, parameters)?;
    let has_odd_name = !is_named_for_it && signs.file_name_is_like_a_problems();
    Ok(Decision {
        problem,
        guessed_from,
        may_solve_another: guessed_from.is_some() || has_odd_name,
    })
}

/// Its number, its titles, and how many parameters it has.
fn outline(task: &Task) -> (Option<u32>, Vec<&str>, usize) {
    (task.number, task.titles().collect(), task.parameters.len())
}

/// The problem of a folder as such, for `--problem-dir`, or for a number that is not
/// built in. The user has chosen the folder, so it may be from any site.
pub fn problem_of_folder(
    folder: &Folder,
    wanted: Option<u32>,
    built_in: &BuiltIn,
) -> Result<Which, SkipReason> {
    if folder.statement().and_then(|statement| statement.link) == Some(Link::OtherSite) {
        return own_problem(folder, None, false).map(Which::Own);
    }
    let signs = Signs::of_folder(folder, built_in);
    recognise(folder, &signs, wanted, built_in).map(|(problem, _)| problem)
}

/// What a file solves by its own account: its README tells, or else its signs suggest.
/// `wanted` is the number that the command names, which only settles a tie.
fn recognise(
    folder: &Folder,
    signs: &Signs,
    wanted: Option<u32>,
    built_in: &BuiltIn,
) -> Recognised {
    match readme::problem(folder, signs, wanted, built_in) {
        Some(Ok(problem)) => Ok((problem, None)),
        Some(Err(reason)) => Err(reason),
        None => {
            let (problem, sign) = signs.guess(wanted, built_in)?;
            Ok((Which::BuiltIn(problem), Some(sign)))
        }
    }
}

/// Whether the problem that the command names takes this file.
fn under_command(named: Named, evidence: &Evidence, recognised: Recognised) -> Recognised {
    let own_number = match &recognised {
        Ok((Which::BuiltIn(problem), _)) => problem.task.number,
        // A README that only mentions the number is no reason to replace its own table.
        Ok((Which::Own(own), _)) => own
            .number
            .filter(|_| own.is_number_sure || named.folder.is_none()),
        Err(SkipReason::NotBuiltIn(number)) => Some(*number),
        _ => None,
    };
    let is_its_own = named.folder == Some(&evidence.folder.path)
        || (own_number.is_some() && own_number == named.task.number);

    match recognised {
        Ok((problem, sign)) if is_its_own => {
            // The file's own folder may have more cases, unless the user has chosen another.
            let problem = if named.folder.is_some() {
                Which::Named
            } else {
                problem
            };
            Ok((problem, sign.filter(|_| evidence.place == Place::Deeper)))
        }
        _ if is_its_own || evidence.place == Place::Argument => Ok((Which::Named, None)),
        // The user has pointed at the folder, and nothing says that the file is another's.
        Err(SkipReason::Unknown { .. } | SkipReason::Readme(_) | SkipReason::Table(_))
            if evidence.place == Place::Inside && !readme::is_labelled(evidence.folder) =>
        {
            Ok((Which::Named, None))
        }
        Err(SkipReason::OtherSite) => Err(SkipReason::OtherSite),
        _ => Err(SkipReason::OtherProblem),
    }
}

/// A file that was found may be any script, so it must look like a solution to be run.
fn ensure_solution(evidence: &Evidence, parameters: usize) -> Result<(), SkipReason> {
    let Some(language) = languages::of(evidence.file) else {
        let extension = evidence.file.extension().unwrap_or_default();
        return Err(SkipReason::Language(
            extension.to_string_lossy().to_lowercase(),
        ));
    };
    // An unreadable file passes, so that judging it reports the read error.
    let has_solution = evidence.source.is_none_or(|source| {
        language.defines(source, "solution") && language.may_take(source, "solution", parameters)
    });
    if has_solution {
        Ok(())
    } else {
        Err(SkipReason::NoSolution)
    }
}
