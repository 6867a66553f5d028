//! Which problem a folder is about, if any.
//!
//! When several sources know a number, its cases come from the first of: a crate that
//! has cases, the folder's own reference with its generator, a classic, the examples.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use unicode_normalization::UnicodeNormalization;

use super::{
    signs::{Sign, with_number},
    skipped::SkipReason,
    subject::{Key, Subject, Unused},
    walk::canonical,
};
use crate::{
    problem::{Problem, Strength, folder},
    reading::{
        Example, Examples, Link, Statement, TableError,
        name::{Name, is_like_a_date},
        site,
    },
    runner::Runner,
    text,
    values::answer,
};

/// The browser extension keeps other sites' problems in these, numbered too.
const OTHER_SITES: &[&str] = &["백준", "SWEA", "goormlevel"];

/// What a folder is about.
#[derive(Clone)]
pub enum FolderTopic {
    /// The reason says whether it has a README at all.
    Nothing(SkipReason),
    OtherSite,
    /// A problem whose statement cannot be used.
    Unusable {
        number: Option<u32>,
        reason: SkipReason,
    },
    Problem(Arc<Subject>),
}

impl FolderTopic {
    /// `wanted` is a number that the user has named, and that is not built in.
    pub fn folder(path: &Path, built_in: &[Arc<Problem>], wanted: Option<u32>) -> Self {
        let folder = Folder::read(path);
        if folder.is_another_sites() {
            Self::OtherSite
        } else {
            folder.about(built_in, wanted)
        }
    }

    /// For a folder that the user says is a problem, whatever site it is from.
    pub fn chosen_folder(path: &Path, built_in: &[Arc<Problem>]) -> Self {
        let folder = Folder::read(path);
        if folder.is_another_sites() {
            folder.own_problem(None, false, None)
        } else {
            folder.about(built_in, None)
        }
    }

    pub fn subject(&self) -> Result<Arc<Subject>, SkipReason> {
        match self {
            Self::OtherSite => Err(SkipReason::OtherSite),
            Self::Nothing(reason) | Self::Unusable { reason, .. } => Err(reason.clone()),
            Self::Problem(subject) => Ok(Arc::clone(subject)),
        }
    }

    pub fn is_a_problem(&self) -> bool {
        matches!(self, Self::Unusable { .. } | Self::Problem(_))
    }

    /// Whether its files are known to solve some particular problem.
    pub fn is_known(&self) -> bool {
        !matches!(self, Self::Nothing(_) | Self::Unusable { number: None, .. })
    }

    pub fn number(&self) -> Option<u32> {
        match self {
            Self::Problem(subject) => subject.problem.task.number,
            Self::Unusable { number, .. } => *number,
            _ => None,
        }
    }

    /// Whether a README tells the problem, or would if its table could be read.
    pub fn is_told(&self) -> bool {
        match self {
            Self::Problem(subject) => subject.guessed_from.is_none(),
            Self::Unusable { reason, .. } => !matches!(
                reason,
                SkipReason::NoReadme | SkipReason::Table(TableError::NoTable)
            ),
            Self::OtherSite => true,
            Self::Nothing(_) => false,
        }
    }

    pub fn is_same_problem(&self, other: &Subject) -> bool {
        match self {
            Self::Problem(subject) => subject.is_same_problem(other),
            Self::Unusable {
                number: Some(number),
                ..
            } => other.key == Key::Number(*number),
            _ => false,
        }
    }
}

struct Folder<'a> {
    path: &'a Path,
    canonical: PathBuf,
    statement: Result<Statement, SkipReason>,
}

impl<'a> Folder<'a> {
    fn read(path: &'a Path) -> Self {
        let names = ["README.md", "readme.md", "Readme.md", "README.MD"];
        let statement = match names
            .iter()
            .map(|name| path.join(name))
            .find(|readme| readme.is_file())
        {
            Some(readme) => Statement::read(&readme).map_err(SkipReason::Readme),
            None => Err(SkipReason::NoReadme),
        };
        Self {
            path,
            canonical: canonical(path),
            statement,
        }
    }

    fn link(&self) -> Option<Link> {
        self.statement.as_ref().ok()?.link
    }

    fn is_another_sites(&self) -> bool {
        let Some(link) = self.link() else {
            let mut above = self.canonical.ancestors().skip(1).take(2);
            return above.any(|folder| OTHER_SITES.contains(&name(folder).as_str()));
        };
        link == Link::OtherSite
    }

    fn about(&self, built_in: &[Arc<Problem>], wanted: Option<u32>) -> FolderTopic {
        let with_number = |number| with_number(number, built_in);
        let own_name = name(&self.canonical);
        // Some problems' numbers look like dates too, but `240105. 스터디` has no examples.
        let in_front = site::number_of_folder(&own_name)
            .filter(|&number| self.may_have_table() || !is_like_a_date(number));
        let in_name = in_front.or_else(|| {
            Name::new(&own_name)
                .numbers()
                .find(|&number| Some(number) == wanted)
        });
        let (number, is_guess) = match self.link() {
            Some(Link::Labelled(number)) => (Some(number), false),
            Some(Link::Mentioned(number)) => match with_number(number) {
                Some(problem) if self.agrees_with(problem, in_name) => (Some(number), false),
                Some(_) => (in_name, false),
                None => (in_name.or(Some(number)), in_name.is_none()),
            },
            _ => (in_name, false),
        };
        let Some(problem) = number.and_then(with_number) else {
            return self.own_problem(number, is_guess, None);
        };

        // Other sites number their problems too, so a name alone must not overrule a table.
        let is_classic = problem.task.cases.strength() == Strength::Drawn;
        let (has_link, has_table) = (self.link().is_some(), self.table(None).is_ok());
        if is_classic && !has_link && has_table && !self.agrees_with(problem, None) {
            return self.own_problem(number, true, None);
        }

        let has_reference = folder::has_reference(self.path);
        let unused = is_classic.then_some(Unused::Classic);
        if has_reference
            && let FolderTopic::Problem(own) = self.own_problem(number, is_guess, unused)
        {
            let has_generator = own.problem.task.cases.strength().has_cases();
            if !problem.task.cases.strength().has_cases() || (is_classic && has_generator) {
                return FolderTopic::Problem(own);
            }
        }
        FolderTopic::Problem(Arc::new(Subject {
            guessed_from: match self.link() {
                Some(Link::Mentioned(_)) if !has_table => Some(Sign::Readme),
                None if !has_table => Some(Sign::FolderName),
                _ => None,
            },
            unused: has_reference.then_some(Unused::Reference),
            ..Subject::built_in(Arc::clone(problem))
        }))
    }

    /// Whether a README that mentions a built-in problem is about it: its examples
    /// are right for that problem, or it has none and the folder no other number.
    fn agrees_with(&self, problem: &Problem, in_name: Option<u32>) -> bool {
        let table = match self.table(None) {
            Ok(table) => table,
            Err(SkipReason::Table(TableError::NoTable)) => return in_name.is_none(),
            Err(_) => return false,
        };
        let runner = Runner::new(Duration::ZERO);
        table.rows.iter().all(|Example { arguments, answer }| {
            let right = problem
                .task
                .cases
                .answer(&arguments.clone().into(), &runner);
            right.is_ok_and(|right| {
                right.is_some_and(|right| answer::matches(&right, answer, false))
            })
        })
    }

    /// A README that cannot be read may have one too.
    fn may_have_table(&self) -> bool {
        match &self.statement {
            Ok(statement) => !statement.tables.is_empty(),
            Err(reason) => !matches!(reason, SkipReason::NoReadme),
        }
    }

    fn table(&self, number: Option<u32>) -> Result<Examples, SkipReason> {
        let statement = self.statement.as_ref().map_err(Clone::clone)?;
        Examples::of(statement, number).map_err(SkipReason::Table)
    }

    /// The problem of the folder's own README.
    fn own_problem(
        &self,
        number: Option<u32>,
        is_guess: bool,
        unused: Option<Unused>,
    ) -> FolderTopic {
        if number.is_none() && !self.may_have_table() {
            return FolderTopic::Nothing(match self.statement {
                Ok(_) => SkipReason::NoTableOrSign,
                Err(_) => SkipReason::NoReadmeOrSign,
            });
        }
        // What is known of a number holds only if the number is surely right.
        let table = match self.table(number.filter(|_| !is_guess)) {
            Ok(table) => table,
            Err(reason) => return FolderTopic::Unusable { number, reason },
        };
        let name = number.map_or_else(|| name(&self.canonical), |number| number.to_string());
        let title = self
            .statement
            .as_ref()
            .ok()
            .and_then(|statement| statement.title.clone());
        let task = folder::task(self.path, name, number, title, table);
        FolderTopic::Problem(Arc::new(Subject {
            problem: Arc::new(Problem { task, lesson: None }),
            unused,
            guessed_from: None,
            doubt: None,
            key: number.map_or_else(|| Key::Folder(self.canonical.clone()), Key::Number),
            is_guess,
        }))
    }
}

/// With Hangul composed, which macOS keeps decomposed.
fn name(folder: &Path) -> String {
    text::file_name(folder).nfc().collect()
}
