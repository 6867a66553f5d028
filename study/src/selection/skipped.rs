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
    Unreadable(FileError),
    /// A link to a folder that it is in.
    LinkLoop,
    IgnoredFile,
    IgnoredFolder,
    /// The site takes files with this extension, and we do not.
    Language(String),
    Missing(Missing),
    /// It is a reference or a generator.
    SetupFile,

    // What its folder says.
    NoReadmeOrSign,
    NoTableOrSign,
    OtherSite,
    /// It is not known to solve the problem that was named.
    OtherProblem,
    NoReadme,
    Readme(FileError),
    Table(TableError),

    // Where the problem can only be guessed.
    SignsDisagree,
    /// Its signs allow each of these problems.
    SeveralProblems(Vec<u32>),
    NotBuiltIn,
    NoSolution,
    ReadsStandardInput,
    /// Its `solution` cannot take the first example's arguments.
    OtherArguments,
    /// Its own name suggests another problem, and it fails the examples of this one.
    NamedLikeAnother,
}
