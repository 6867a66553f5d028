//! Which files a command's arguments mean, and the problem of each.
//!
//! Judging a file runs it. So in a folder, only a file that is known to solve
//! some problem is taken, and each other source file is skipped with a reason.
//! `gathering` reads the `evidence` on each file, and `decision` draws the conclusion.
//! For a study group, the `roster` also has the `members` whose files they are.

mod built_in;
mod decision;
mod evidence;
mod first_argument;
mod gathering;
mod members;
mod roster;
mod skipped;
mod subject;
mod walk;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{catalog::NotFound, text};
pub use decision::Sign;
use gathering::Gathering;
pub use gathering::Solution;
pub use members::Members;
pub use roster::Roster;
pub use skipped::{SkipReason, Skipped};
pub use subject::{Subject, Unused};
use walk::canonical;

/// One problem, and the files that solve it.
pub struct Group {
    pub subject: Arc<Subject>,
    /// Each with its own subject, which says how sure its problem is.
    pub files: Vec<(PathBuf, Arc<Subject>)>,
}

pub struct Selection {
    /// The problem that the arguments name, if they do.
    pub named: Option<Arc<Subject>>,
    /// A path that exists, but was read as the name of a problem.
    pub shadowed: Option<PathBuf>,
    /// In the order of the arguments, and by path within a folder.
    pub solutions: Vec<Solution>,
    pub skipped: Vec<Skipped>,
    /// Those of the skipped files that are for a known problem, but cannot be run.
    pub unfit: Vec<Solution>,
    /// Every folder that was searched.
    pub folders: Vec<PathBuf>,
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
    NoProblemForPasted,
    NothingToCompare,
}

/// `arguments` are paths, of which the first may instead name a built-in problem.
/// The path `-` stands for code from standard input.
pub fn select(
    arguments: &[&Path],
    problem_folder: Option<&Path>,
) -> Result<Selection, SelectionError> {
    let mut gathering = Gathering::new();
    let (mut paths, mut shadowed) = (arguments, None);
    if let Some((&first, rest)) = arguments.split_first() {
        gathering.named =
            first_argument::problem(first, rest, problem_folder.is_some(), &mut gathering)?;
        if gathering.named.is_some() {
            shadowed = first_argument::hides_a_path(first, rest).then(|| first.to_owned());
            paths = rest;
        }
    }
    if let Some(folder) = problem_folder {
        if !folder.is_dir() {
            return Err(SelectionError::NoProblemFolder(folder.to_owned()));
        }
        let subject = gathering.subject_of_folder(folder, None);
        let unusable = |reason| SelectionError::UnusableProblemFolder(folder.to_owned(), reason);
        gathering.named = Some(subject.map_err(unusable)?);
        gathering.problem_folder = Some(canonical(folder));
    }
    if gathering.named.is_none() && paths.iter().any(|path| text::is_pasted(path)) {
        return Err(SelectionError::NoProblemForPasted);
    }
    gathering.add(paths);
    Ok(Selection {
        named: gathering.named.map(Arc::new),
        shadowed,
        solutions: gathering.solutions,
        skipped: gathering.skipped,
        unfit: gathering.unfit,
        folders: gathering.searched,
        has_paths: !paths.is_empty(),
        has_folders: paths.iter().any(|path| path.is_dir()),
    })
}

impl Selection {
    pub fn has_pasted_code(&self) -> bool {
        let mut files = self.solutions.iter().map(|solution| &solution.file);
        files.any(|file| text::is_pasted(file))
    }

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
