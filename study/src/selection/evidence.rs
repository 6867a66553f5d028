//! All that is known of a file before it is run. `decision` goes by this alone.

use std::path::{Path, PathBuf};

use super::walk::canonical;
use crate::{
    problem::Task,
    reading::{FileError, Statement},
};

pub struct Evidence<'a> {
    /// The problem that the command names, if it names one.
    pub named: Option<Named<'a>>,
    pub place: Place,
    pub file: &'a Path,
    /// `None` if the file cannot be read.
    pub source: Option<&'a str>,
    pub folder: &'a Folder,
}

#[derive(Clone, Copy)]
pub struct Named<'a> {
    pub task: &'a Task,
    /// The whole path of `--problem-dir`, if that is how it was named.
    pub folder: Option<&'a Path>,
}

/// How the command leads to the file.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The file itself is an argument.
    Argument,
    /// It was found directly inside a folder that is an argument.
    Inside,
    /// It was found further down.
    Deeper,
}

/// The folder that the file is in.
pub struct Folder {
    /// The whole path, since the names of the folders above can tell the site.
    pub path: PathBuf,
    pub readme: Option<Result<Statement, FileError>>,
}

impl Folder {
    pub fn read(path: &Path) -> Self {
        let names = ["README.md", "readme.md", "Readme.md", "README.MD"];
        let readme = names
            .iter()
            .map(|name| path.join(name))
            .find(|file| file.is_file());
        Self {
            path: canonical(path),
            readme: readme.map(|file| Statement::read(&file)),
        }
    }

    pub fn statement(&self) -> Option<&Statement> {
        self.readme.as_ref()?.as_ref().ok()
    }
}
