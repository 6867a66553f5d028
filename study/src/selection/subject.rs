//! The problem that a file is judged on, and how sure that is.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use unicode_normalization::UnicodeNormalization;

use super::{
    decision::{OwnProblem, Sign, own_problem},
    evidence::Folder,
};
use crate::{
    problem::{Problem, Strength, folder},
    text,
};

#[derive(Clone)]
pub struct Subject {
    pub problem: Arc<Problem>,
    pub unused: Option<Unused>,
    /// What the problem was guessed from, if neither a statement nor the user told it.
    pub guessed_from: Option<Sign>,
    /// Whether the file is not to be blamed if it passes no example.
    pub may_solve_another: bool,
    key: Key,
}

/// A source of cases that a stronger one has overruled.
#[derive(Clone, Copy)]
pub enum Unused {
    /// That of the file's folder.
    Reference,
    BuiltInCases,
}

/// What tells one problem from another.
#[derive(Clone, PartialEq)]
enum Key {
    Number(u32),
    /// The number of a link that a README only mentions.
    Mention(u32),
    /// The whole path, since everyone has a `week1`.
    Folder(PathBuf),
    Crate(String),
}

impl Subject {
    pub(super) fn built_in(problem: Arc<Problem>) -> Self {
        let task = &problem.task;
        let key = task
            .number
            .map_or_else(|| Key::Crate(task.name.clone()), Key::Number);
        Self::new(problem, key)
    }

    /// The built-in problem, or the folder's version of it if that has stronger cases.
    /// `path` is the folder as the user wrote it, for messages.
    pub(super) fn built_in_or_better(problem: Arc<Problem>, folder: &Folder, path: &Path) -> Self {
        if !folder::has_reference(path) {
            return Self::built_in(problem);
        }
        let strength = problem.task.cases.strength();
        let own =
            own_problem(folder, problem.task.number, true).map(|own| Self::own(own, folder, path));
        match own {
            Ok(own) if own.problem.task.cases.strength() > strength => Self {
                unused: (strength > Strength::Examples).then_some(Unused::BuiltInCases),
                ..own
            },
            _ => Self {
                unused: Some(Unused::Reference),
                ..Self::built_in(problem)
            },
        }
    }

    pub(super) fn own(own: OwnProblem, folder: &Folder, path: &Path) -> Self {
        let (name, key) = match own.number {
            Some(number) if own.is_number_sure => (number.to_string(), Key::Number(number)),
            Some(number) => (number.to_string(), Key::Mention(number)),
            // NFC composes the Hangul that macOS keeps decomposed.
            None => (
                text::file_name(&folder.path).nfc().collect(),
                Key::Folder(folder.path.clone()),
            ),
        };
        let title = folder
            .statement()
            .and_then(|statement| statement.title.clone());
        let task = folder::task(path, name, own.number, title, own.table);
        Self::new(Arc::new(Problem { task, lesson: None }), key)
    }

    fn new(problem: Arc<Problem>, key: Key) -> Self {
        Self {
            problem,
            unused: None,
            guessed_from: None,
            may_solve_another: false,
            key,
        }
    }

    pub(super) fn is_same_problem(&self, other: &Self) -> bool {
        match (&self.key, &other.key) {
            (Key::Mention(a), Key::Mention(b) | Key::Number(b))
            | (Key::Number(a), Key::Mention(b)) => a == b && self.shares_an_example(other),
            (ours, theirs) => ours == theirs,
        }
    }

    fn shares_an_example(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|subject| subject.problem.task.cases.examples());
        let is_theirs = |id| {
            (0..theirs.len()).any(|other| {
                ours.arguments(id) == theirs.arguments(other)
                    && ours.expected(id) == theirs.expected(other)
            })
        };
        (0..ours.len()).any(is_theirs)
    }
}
