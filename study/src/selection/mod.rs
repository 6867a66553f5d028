//! Which files a command's arguments mean, and the problem of each.
//!
//! Judging a file runs it. So in a folder, only a file that is known to solve
//! some problem is taken, and each other source file is skipped with a reason.

mod skipped;
mod subject;
mod walk;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use classics::Classic;

use crate::{
    catalog::{self, NotFound},
    problem::{Basis, Problem, folder::is_setup_file},
    reading::TextFile,
};
pub use skipped::{SkipReason, Skipped};
use subject::{FolderTopic, canonical};
pub use subject::{Subject, Unused};

pub struct Solution {
    pub file: PathBuf,
    /// An error only if the file was named. One that was found is skipped instead.
    pub subject: Result<Arc<Subject>, SkipReason>,
}

#[derive(Default)]
pub struct Selection {
    /// The problem that the arguments name, if they do.
    pub named: Option<Arc<Subject>>,
    /// A path that exists, but was read as the name of a problem.
    pub shadowed: Option<PathBuf>,
    /// The name of a classic that was read as a path, since that exists.
    pub shadowed_classic: Option<(PathBuf, &'static Classic)>,
    /// In the order of the arguments, and by path within a folder.
    pub solutions: Vec<Solution>,
    pub skipped: Vec<Skipped>,
    pub has_paths: bool,
    pub has_folders: bool,
}

#[derive(Debug)]
pub enum SelectionError {
    /// Both a problem's name and `--problem-dir` were given.
    TwoProblems,
    NeitherPathNorProblem(PathBuf),
    NoSingleProblem(NotFound),
    NoProblemFolder(PathBuf),
    UnusableProblemFolder(PathBuf, SkipReason),
    NoProblemFor(PathBuf, SkipReason),
    NothingToCompare,
    /// Two files that solve different problems.
    DifferentProblems(PathBuf, PathBuf),
}

/// `arguments` are paths, of which the first may instead name a built-in problem.
pub fn select(
    arguments: &[&Path],
    problem_folder: Option<&Path>,
) -> Result<Selection, SelectionError> {
    let mut selector = Selector {
        built_in: catalog::all_for_judging()
            .into_iter()
            .map(Arc::new)
            .collect(),
        folders: HashMap::new(),
        is_named_by_folder: problem_folder.is_some(),
        selection: Selection::default(),
    };
    let mut paths = arguments;
    if let Some((&first, rest)) = arguments.split_first() {
        match catalog::find(&first.to_string_lossy()) {
            // `study judge 42862 42885` can mean two folders.
            Ok(problem)
                if first.exists()
                    && let Some(classic) = problem.task.classic =>
            {
                selector.selection.shadowed_classic = Some((first.to_owned(), classic));
            }
            Ok(_) if problem_folder.is_some() => return Err(SelectionError::TwoProblems),
            Ok(mut problem) => {
                if !rest.is_empty() {
                    problem = catalog::with_most_cases(problem);
                }
                selector.selection.named = Some(Arc::new(Subject::built_in(Arc::new(problem))));
                selector.selection.shadowed = first.exists().then(|| first.to_owned());
                paths = rest;
            }
            Err(_) if first.exists() => {}
            Err(NotFound::Unknown(_)) => {
                return Err(SelectionError::NeitherPathNorProblem(first.to_owned()));
            }
            Err(other) => return Err(SelectionError::NoSingleProblem(other)),
        }
    }
    if let Some(folder) = problem_folder {
        selector.name_by_folder(folder)?;
    }
    selector.selection.has_paths = !paths.is_empty();
    for path in paths {
        if path.is_dir() {
            selector.add_folder(path);
        } else {
            selector.add_file(path);
        }
    }
    Ok(selector.selection)
}

impl Selection {
    /// The one problem that all the files solve, and the files. With no files,
    /// it is the problem that was named.
    pub fn of_one_problem(&self) -> Result<(Arc<Subject>, Vec<&Path>), SelectionError> {
        let mut subjects = Vec::new();
        for Solution { file, subject } in &self.solutions {
            let subject = subject
                .as_ref()
                .map_err(|reason| SelectionError::NoProblemFor(file.clone(), reason.clone()))?;
            subjects.push((file.as_path(), subject));
        }
        let Some(&(first_file, first)) = subjects.first() else {
            let has_approaches =
                |named: &Arc<Subject>| !self.has_paths && named.problem.lesson.is_some();
            let named = self.named.clone().filter(has_approaches);
            return Ok((named.ok_or(SelectionError::NothingToCompare)?, Vec::new()));
        };
        if let Some((other, _)) = subjects
            .iter()
            .find(|(_, other)| !other.is_same_problem(first))
        {
            return Err(SelectionError::DifferentProblems(
                first_file.into(),
                other.into(),
            ));
        }
        // In a study group everyone has the README, and perhaps only one the generator.
        let with_cases = subjects
            .iter()
            .find(|(_, subject)| subject.problem.task.cases.best_basis() != Basis::Examples);
        let best = with_cases.map_or(first, |&(_, subject)| subject);
        Ok((
            Arc::clone(best),
            subjects.iter().map(|&(file, _)| file).collect(),
        ))
    }
}

struct Selector {
    built_in: Vec<Arc<Problem>>,
    /// By canonical path, so that each README is read once.
    folders: HashMap<PathBuf, FolderTopic>,
    /// Whether the problem was named with `--problem-dir`.
    is_named_by_folder: bool,
    selection: Selection,
}

impl Selector {
    fn name_by_folder(&mut self, folder: &Path) -> Result<(), SelectionError> {
        if !folder.is_dir() {
            return Err(SelectionError::NoProblemFolder(folder.to_owned()));
        }
        let about = FolderTopic::chosen_folder(folder, &self.built_in);
        let subject = about
            .subject()
            .map_err(|reason| SelectionError::UnusableProblemFolder(folder.to_owned(), reason))?;
        self.selection.named = Some(subject);
        self.folders.insert(canonical(folder), about);
        Ok(())
    }

    fn add_file(&mut self, file: &Path) {
        let about = self.about_folder_of(file);
        if is_setup_file(file) && about.is_a_problem() {
            return self.skip(file, SkipReason::SetupFile);
        }
        let subject = match &self.selection.named {
            Some(named) => Ok(self.best_version(named, &about)),
            None if !file.exists() => Err(SkipReason::NoSuchFile),
            None => about.subject(),
        };
        self.selection.solutions.push(Solution {
            file: file.to_owned(),
            subject,
        });
    }

    fn add_folder(&mut self, folder: &Path) {
        self.selection.has_folders = true;
        let (files, skipped) = walk::source_files(folder);
        self.selection.skipped.extend(skipped);
        for file in files.into_iter().filter(|file| !is_setup_file(file)) {
            let is_directly_inside = file.parent() == Some(folder);
            match self.subject_of_found(&file, is_directly_inside) {
                Ok(subject) => self.selection.solutions.push(Solution {
                    file,
                    subject: Ok(subject),
                }),
                Err(reason) => self.skip(&file, reason),
            }
        }
    }

    fn subject_of_found(
        &mut self,
        file: &Path,
        is_directly_inside: bool,
    ) -> Result<Arc<Subject>, SkipReason> {
        let about = self.about_folder_of(file);
        let subject = match &self.selection.named {
            Some(named)
                if about.is_same_problem(named) || (is_directly_inside && !about.is_known()) =>
            {
                Ok(self.best_version(named, &about))
            }
            Some(_) => return Err(SkipReason::OtherProblem),
            None => about.subject(),
        };
        match walk::unsupported_extension(file) {
            Some(extension) if subject.is_ok() || about.is_a_problem() => {
                Err(SkipReason::Language(extension))
            }
            _ if subject.as_ref().is_ok_and(|subject| subject.is_by_name)
                && lacks_solution(file) =>
            {
                Err(SkipReason::NoSolution)
            }
            _ => subject,
        }
    }

    /// A file's own folder may know more of the named problem, by having a reference.
    fn best_version(&self, named: &Arc<Subject>, about: &FolderTopic) -> Arc<Subject> {
        match about {
            FolderTopic::Problem(own) if !self.is_named_by_folder && own.is_same_problem(named) => {
                Arc::clone(own)
            }
            _ => Arc::clone(named),
        }
    }

    fn about_folder_of(&mut self, file: &Path) -> FolderTopic {
        let folder = file
            .parent()
            .filter(|parent| parent != &Path::new(""))
            .unwrap_or(Path::new("."));
        let about = self.folders.entry(canonical(folder));
        about
            .or_insert_with(|| FolderTopic::folder(folder, &self.built_in))
            .clone()
    }

    fn skip(&mut self, file: &Path, reason: SkipReason) {
        self.selection.skipped.push(Skipped {
            path: file.to_owned(),
            reason,
        });
    }
}

/// As does a program for a site whose problems read standard input.
fn lacks_solution(file: &Path) -> bool {
    TextFile::read(file, 1).is_ok_and(|file| !file.text.contains("solution"))
}
