//! The problem that a file is judged on, and how sure that is.
//!
//! A problem is told by its number on the site, or else by its folder's
//! whole path, since everyone has a `week1`.

use std::{path::PathBuf, sync::Arc};

use super::signs::{Doubt, Sign};
use crate::problem::Problem;

/// The problem that a file is judged on.
#[derive(Clone)]
pub struct Subject {
    pub problem: Arc<Problem>,
    pub unused: Option<Unused>,
    /// What the problem was guessed from, if neither a statement nor the user told it.
    pub guessed_from: Option<Sign>,
    /// Whether the file's own name suggests another problem.
    pub doubt: Option<Doubt>,
    pub(super) key: Key,
    /// Whether its number is only that of a link somewhere in the README.
    pub(super) is_guess: bool,
}

/// A source of cases that another has overruled.
#[derive(Clone, Copy)]
pub enum Unused {
    /// That of the file's folder.
    Reference,
    Classic,
}

/// What tells one problem from another.
#[derive(Clone, PartialEq)]
pub(super) enum Key {
    Number(u32),
    Folder(PathBuf),
    Crate(String),
}

impl Subject {
    pub(super) fn built_in(problem: Arc<Problem>) -> Self {
        let key = problem
            .task
            .number
            .map_or_else(|| Key::Crate(problem.task.name.clone()), Key::Number);
        Self {
            problem,
            unused: None,
            guessed_from: None,
            doubt: None,
            key,
            is_guess: false,
        }
    }

    /// The same, now that the user has named it.
    pub(super) fn unguessed(&self) -> Arc<Self> {
        Arc::new(Self {
            guessed_from: None,
            ..self.clone()
        })
    }

    pub(super) fn is_same_problem(&self, other: &Self) -> bool {
        let is_sure = !self.is_guess && !other.is_guess;
        self.key == other.key && (is_sure || self.shares_an_example(other))
    }

    pub(super) fn shares_an_example(&self, other: &Self) -> bool {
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
