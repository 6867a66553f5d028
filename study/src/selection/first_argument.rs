//! Whether the first argument is a problem or a path.
//!
//! It can be both: people keep their files in folders named `42862`. So
//! `study judge 42862 a.py` names the problem, and `study judge 42862 42885` two folders.

use std::{path::Path, sync::Arc};

use super::{
    SelectionError,
    gathering::Gathering,
    skipped::SkipReason,
    subject::Subject,
    walk::{self, canonical, folder_of},
};
use crate::{
    catalog::{self, NotFound},
    reading::name::Name,
    runner::languages,
    text,
};

/// `None` if it is a path.
pub fn problem(
    first: &Path,
    rest: &[&Path],
    has_problem_folder: bool,
    gathering: &mut Gathering,
) -> Result<Option<Subject>, SelectionError> {
    if text::is_pasted(first) || (has_problem_folder && first.exists()) {
        return Ok(None);
    }
    let word = first.to_string_lossy();
    let found = catalog::find(&word);
    // `study compare dart-game` must also work in `problems/`, where that is a folder.
    let is_name_in_words = catalog::number_of(&word).is_none()
        && found
            .as_ref()
            .is_ok_and(|problem| problem.task.name == word);
    if first.exists() && !is_name_in_words && !comes_before_its_files(first, rest) {
        return Ok(None);
    }
    match found {
        Ok(_) if has_problem_folder => Err(SelectionError::TwoProblems),
        // Without files, `compare` times the problem's own approaches.
        Ok(problem) if rest.is_empty() => Ok(Some(Subject::built_in(Arc::new(problem)))),
        Ok(problem) => Ok(Some(Subject::built_in(Arc::new(catalog::with_most_cases(
            problem,
        ))))),
        Err(NotFound::Unknown(_)) => match catalog::number_of(&word) {
            // A folder such as `2024` or `1` is no problem's.
            Some(number)
                if !has_problem_folder
                    && (!first.exists() || Name::new(&word).problem_numbers().next().is_some()) =>
            {
                let folders = [&[first], rest].concat();
                in_a_folder(number, &folders, gathering).map(Some)
            }
            _ if first.exists() => Ok(None),
            _ => Err(SelectionError::NeitherPathNorProblem(first.to_owned())),
        },
        Err(shared_title) => Err(SelectionError::NoSingleProblem(shared_title)),
    }
}

/// Whether the later arguments show that the first, though it exists, is meant as a problem.
fn comes_before_its_files(first: &Path, rest: &[&Path]) -> bool {
    let is_a_solution =
        |path: &Path| text::is_pasted(path) || (path.is_file() && languages::of(path).is_some());
    // `study judge *` lists numbered folders one after another, and then perhaps files.
    let is_another_number =
        |path: &Path| path != first && catalog::number_of(&path.to_string_lossy()).is_some();
    rest.iter()
        .any(|path| is_a_solution(path) || is_inside(first, path))
        && !rest.iter().any(|path| is_another_number(path))
}

/// Whether reading it as a problem leaves out a path that the user may have meant.
pub fn hides_a_path(first: &Path, rest: &[&Path]) -> bool {
    first.exists()
        && !rest
            .iter()
            .any(|path| is_inside(first, path) || is_inside(path, first))
}

fn is_inside(path: &Path, folder: &Path) -> bool {
    canonical(path).starts_with(canonical(folder))
}

/// A problem that is not built in, from a folder with its number among the `paths`.
fn in_a_folder(
    number: u32,
    paths: &[&Path],
    gathering: &mut Gathering,
) -> Result<Subject, SelectionError> {
    let mut folders = Vec::new();
    for &path in paths.iter().filter(|path| path.exists()) {
        folders.push(if path.is_dir() { path } else { folder_of(path) }.to_owned());
        let files = walk::source_files(path).files;
        folders.extend(files.iter().map(|file| folder_of(file).to_owned()));
    }
    let mut error = SelectionError::NoSingleProblem(NotFound::Unknown(number.to_string()));
    for folder in folders {
        let has_number = Name::new(&text::file_name(&canonical(&folder)))
            .numbers()
            .any(|own| own == number);
        match gathering.subject_of_folder(&folder, Some(number)) {
            Ok(subject) if subject.problem.task.number == Some(number) => return Ok(subject),
            Err(reason @ (SkipReason::Readme(_) | SkipReason::Table(_))) if has_number => {
                error = SelectionError::UnusableProblemFolder(folder, reason);
            }
            _ => {}
        }
    }
    Err(error)
}
