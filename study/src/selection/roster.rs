//! Who handed in what: the files of a command by problem, and their members.

use std::{collections::HashSet, path::PathBuf};

use super::{
    Selection, SkipReason, Subject,
    members::{self, Members, ProblemFiles},
};
use crate::problem::Task;

/// It holds no problem's cases, so those can be freed while it is kept.
pub struct Roster {
    /// What each problem is called, with its files. Those may include skipped ones.
    pub problems: Vec<(String, Vec<PathBuf>)>,
    pub members: Members,
    /// The indices of the members who have a source file whose problem is not known. It may
    /// be for any problem, so it cannot be said that they handed nothing in.
    pub with_unknown_files: HashSet<usize>,
}

impl Roster {
    /// The problems are in the order in which they first come.
    pub fn new(selection: &Selection, heading: impl Fn(&Task) -> String) -> Self {
        let mut subjects: Vec<&Subject> = Vec::new();
        let mut problems: Vec<ProblemFiles> = Vec::new();
        for solution in selection.solutions.iter().chain(&selection.unfit) {
            let Ok(subject) = &solution.subject else {
                continue;
            };
            let file = solution.file.clone();
            let same_problem = subjects
                .iter()
                .position(|known| known.is_same_problem(subject));
            if let Some(index) = same_problem {
                problems[index].files.push(file);
            } else {
                subjects.push(subject);
                let (names, files) = (members::names_of(&subject.problem.task), vec![file]);
                problems.push(ProblemFiles { names, files });
            }
        }
        let headings = subjects
            .iter()
            .map(|subject| heading(&subject.problem.task));
        let members = Members::of(&problems, &selection.folders);
        let unknown = selection.skipped.iter().filter(|file| {
            !members.owners.contains_key(&file.path) && may_be_for_any_problem(&file.reason)
        });
        Self {
            with_unknown_files: unknown
                .filter_map(|file| members.named_in(&file.path))
                .collect(),
            members,
            problems: headings
                .zip(problems.into_iter().map(|one| one.files))
                .collect(),
        }
    }
}

fn may_be_for_any_problem(reason: &SkipReason) -> bool {
    !matches!(
        reason,
        SkipReason::SetupFile
            | SkipReason::NotBuiltIn(_)
            | SkipReason::OtherSite
            | SkipReason::OtherProblem
    )
}
