//! The text of a file that is to be run.

use std::path::Path;

use crate::{
    reading::{FileError, TextFile},
    text,
};

pub struct Source {
    /// The learner's name for the file, which only ever goes into messages.
    pub name: String,
    pub text: String,
    /// Whether some bytes were not valid UTF-8. Such a file is still run: most often
    /// only its comments are in CP949, the older Korean encoding.
    pub is_garbled: bool,
}

impl Source {
    pub const MAX_MIB: u64 = 1;

    pub fn new(name: String, text: &str) -> Self {
        Self {
            name,
            text: text.into(),
            is_garbled: false,
        }
    }

    pub fn read(file: &Path) -> Result<Self, FileError> {
        let TextFile { text, is_garbled } = TextFile::read(file, Self::MAX_MIB)?;
        Ok(Self {
            name: text::file_name(file),
            text,
            is_garbled,
        })
    }
}
