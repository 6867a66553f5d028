//! A problem as the rest of `study` sees it, with JSON for its inputs and answers.
//!
//! It has two halves. The [`Task`] is all that the judge needs, and a crate, a
//! classic and a folder each make one. The [`Lesson`] is what there is to read and to
//! learn from, which a folder does not have. A crate and a classic fill in the same
//! fields, so nothing outside this module asks which of the two a problem was.

mod caveat;
mod classic;
pub mod folder;
mod from_crate;
mod ladder;
mod lesson;
mod page;
mod suite;
mod task;

pub use caveat::{Caveat, SizesEnd};
pub use lesson::{Approach, Lesson, LessonError, Mistake, Pass, Trap};
pub use suite::{Basis, Label, Role, Suite, SuiteBuilder};
pub use task::{FailedCase, SizeName, Strength, Task, Workload};

pub struct Problem {
    pub task: Task,
    pub lesson: Option<Lesson>,
}

impl Problem {
    /// The problem of a crate.
    pub fn of<P: problem_spec::Problem>() -> Self {
        Self {
            task: from_crate::task::<P>(),
            lesson: Some(from_crate::lesson::<P>()),
        }
    }

    /// Every classic, by technique and then from easy to hard.
    pub fn classics() -> impl Iterator<Item = Self> {
        classics::TECHNIQUES.iter().flat_map(|technique| {
            technique.classics.iter().map(|classic| Self {
                task: classic::task(classic),
                lesson: Some(classic::lesson(classic, technique)),
            })
        })
    }

    pub fn lesson(&self) -> Result<&Lesson, LessonError> {
        self.lesson.as_ref().ok_or_else(|| LessonError::NoLesson {
            problem: self.task.name.clone(),
        })
    }

    /// The approach with this name, or the last if none is named.
    pub fn approach(&self, name: Option<&str>) -> Result<&Approach, LessonError> {
        let approaches = &self.lesson()?.approaches;
        let is_named = |approach: &&Approach| {
            name.is_none_or(|name| name.replace('_', "-") == approach.name.replace('_', "-"))
        };
        approaches
            .iter()
            .rfind(is_named)
            .ok_or_else(|| LessonError::UnknownApproach {
                problem: self.task.name.clone(),
                wanted: name.unwrap_or_default().to_owned(),
                known: approaches
                    .iter()
                    .map(|approach| approach.name.clone())
                    .collect(),
            })
    }
}
