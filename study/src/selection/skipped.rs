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
    // What the file is.
    Unreadable(FileError),
    /// A `.gitignore` matches it.
    Ignored,
    /// The site takes files with this extension, and we do not.
    Language(String),
    Missing(Missing),
    /// It is a reference or a generator.
    SetupFile,
    /// It defines no `solution` with as many parameters as the problem has.
    NoSolution,

    // Which problem it solves.
    Readme(FileError),
    Table(TableError),
    /// Nothing names a problem.
    Unknown {
        has_readme: bool,
    },
    /// Its names and links point to each of these.
    Ambiguous(Vec<u32>),
    NotBuiltIn(u32),
    OtherSite,
    /// It does not seem to solve the problem that the command or its README names.
    OtherProblem,
    /// The only reason that is known after running it: its problem was not sure, and it
    /// fails the examples.
    FailsTheExamples,
}
