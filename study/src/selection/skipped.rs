//! A file that is not judged, and why.

use std::path::PathBuf;

use crate::{
    reading::{FileError, TableError},
    runner::Missing,
};

pub struct Skipped {
    pub path: PathBuf,
    pub reason: SkipReason,
}

#[derive(Clone, Debug)]
pub enum SkipReason {
    NoSuchFile,
    /// In the operating system's words.
    Unreadable(String),
    IgnoredFile,
    IgnoredFolder,
    /// The site takes files with this extension, and we do not.
    Language(String),
    Missing(Missing),
    /// It is a reference or a generator.
    SetupFile,

    // What its folder says.
    NoProblem,
    OtherSite,
    /// It is not a folder of the problem that was named.
    OtherProblem,
    /// Only its folder's name tells its problem, and it has no `solution`.
    NoSolution,
    NoReadme,
    Readme(FileError),
    Table(TableError),
}
