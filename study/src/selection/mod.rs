//! Which files a command's arguments mean, and the problem of each.
//!
//! Judging a file runs it. So in a folder, only a file that is known to solve
//! some problem is taken, and each other source file is skipped with a reason.

mod selector;
mod signs;
mod skipped;
mod subject;
mod topic;
mod walk;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::catalog::{self, NotFound};
use selector::Selector;
pub use selector::Solution;
pub use signs::{Doubt, Sign};
pub use skipped::{SkipReason, Skipped};
pub use subject::{Subject, Unused};
use walk::canonical;

/// One problem, and the files that solve it.
pub struct Group {
    pub subject: Arc<Subject>,
    /// Each with its own subject, which says how sure its problem is.
    pub files: Vec<(PathBuf, Arc<Subject>)>,
}

#[derive(Default)]
pub struct Selection {
    /// The problem that the arguments name, if they do.
    pub named: Option<Arc<Subject>>,
    /// A path that exists, but was read as the name of a problem.
    pub shadowed: Option<PathBuf>,
    /// The name of a classic that was read as a path, since that exists.
    pub shadowed_classic: Option<(PathBuf, String)>,
    /// In the order of the arguments, and by path within a folder.
    pub solutions: Vec<Solution>,
    pub skipped: Vec<Skipped>,
    /// Whether the first path is inside a later one, and so was hardly meant as a path.
    pub first_is_redundant: bool,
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
}

/// `arguments` are paths, of which the first may instead name a built-in problem.
pub fn select(
    arguments: &[&Path],
    problem_folder: Option<&Path>,
) -> Result<Selection, SelectionError> {
    let (mut selector, mut selection) = (Selector::new(), Selection::default());
    let mut paths = arguments;
    if let Some((&first, rest)) = arguments.split_first() {
        let text = first.to_string_lossy();
        match catalog::find(&text) {
            // `study judge 42862 42885` can mean two folders.
            Ok(problem) if first.exists() && problem.task.name != problem.task.english_name => {
                selection.shadowed_classic = Some((first.to_owned(), problem.task.english_name));
                selection.first_is_redundant = rest
                    .iter()
                    .any(|path| canonical(first).starts_with(canonical(path)));
            }
            Ok(_) if problem_folder.is_some() => return Err(SelectionError::TwoProblems),
            Ok(mut problem) => {
                if !rest.is_empty() {
                    problem = catalog::with_most_cases(problem);
                }
                selector.named = Some(Arc::new(Subject::built_in(Arc::new(problem))));
                selection.shadowed = first.exists().then(|| first.to_owned());
                paths = rest;
            }
            Err(_) if first.exists() => {}
            Err(NotFound::Unknown(_)) => {
                if let Some(number) = catalog::number_of(&text).filter(|_| problem_folder.is_none())
                {
                    let named = selector.name_by_number(number, rest);
                    named.map_err(|(folder, reason)| {
                        SelectionError::UnusableProblemFolder(folder, reason)
                    })?;
                }
                if selector.named.is_none() {
                    return Err(SelectionError::NeitherPathNorProblem(first.to_owned()));
                }
                paths = rest;
            }
            Err(other) => return Err(SelectionError::NoSingleProblem(other)),
        }
    }
    if let Some(folder) = problem_folder {
        if !folder.is_dir() {
            return Err(SelectionError::NoProblemFolder(folder.to_owned()));
        }
        let named = selector.name_by_folder(folder);
        named.map_err(|reason| SelectionError::UnusableProblemFolder(folder.to_owned(), reason))?;
    }
    for path in paths {
        if path.is_dir() {
            selection.has_folders = true;
            selector.add_folder(path);
        } else {
            selector.add_file(path);
        }
    }
    Ok(Selection {
        named: selector.named,
        solutions: selector.solutions,
        skipped: selector.skipped,
        has_paths: !paths.is_empty(),
        ..selection
    })
}

impl Selection {
    /// In the order in which the problems first come. With no paths, there is one group
    /// without files, of the problem that was named.
    pub fn by_problem(self) -> Result<Vec<Group>, SelectionError> {
        let has_cases = |subject: &Subject| subject.problem.task.cases.strength().has_cases();
        let mut groups: Vec<Group> = Vec::new();
        for Solution { file, subject, .. } in self.solutions {
            let subject =
                subject.map_err(|reason| SelectionError::NoProblemFor(file.clone(), reason))?;
            match groups
                .iter_mut()
                .find(|group| group.subject.is_same_problem(&subject))
            {
                Some(group) => {
                    // In a study group everyone has the README, and perhaps only one the generator.
                    if has_cases(&subject) && !has_cases(&group.subject) {
                        group.subject = Arc::clone(&subject);
                    }
                    group.files.push((file, subject));
                }
                None => groups.push(Group {
                    subject: Arc::clone(&subject),
                    files: vec![(file, subject)],
                }),
            }
        }
        if groups.is_empty() {
            let has_approaches =
                |named: &Arc<Subject>| !self.has_paths && named.problem.lesson.is_some();
            let subject = self
                .named
                .filter(has_approaches)
                .ok_or(SelectionError::NothingToCompare)?;
            groups.push(Group {
                subject,
                files: Vec::new(),
            });
        }
        Ok(groups)
    }
}
