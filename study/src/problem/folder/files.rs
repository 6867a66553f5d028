//! Finding a folder's reference and generator. They are known by their names, in
//! whatever language.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::errors::SetupError;
use crate::runner::languages;

const REFERENCE: &str = "reference";
const GENERATOR: &str = "inputs";

/// Whether a file is a reference or a generator, and so no learner's solution.
pub fn is_setup_file(file: &Path) -> bool {
    has_stem(file, REFERENCE) || has_stem(file, GENERATOR)
}

pub fn has_reference(folder: &Path) -> bool {
    !matches!(reference(folder), Ok(None))
}

pub fn reference(folder: &Path) -> Result<Option<PathBuf>, SetupError> {
    only_file(folder, REFERENCE)
}

pub fn generator(folder: &Path) -> Result<Option<PathBuf>, SetupError> {
    only_file(folder, GENERATOR)
}

fn only_file(folder: &Path, stem: &'static str) -> Result<Option<PathBuf>, SetupError> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .map(|entry| entry.path())
        .filter(|file| has_stem(file, stem))
        .collect();
    if files.len() > 1 {
        return Err(SetupError::TwoFiles {
            folder: folder.to_owned(),
            stem,
        });
    }
    Ok(files.pop())
}

fn has_stem(file: &Path, stem: &str) -> bool {
    file.file_stem()
        .is_some_and(|own| own.eq_ignore_ascii_case(stem))
        && languages::of(file).is_some()
}
