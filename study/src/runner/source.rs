//! The text of a learner's file.

use std::{
    fs::{self, File},
    io::Read,
    path::Path,
};

use anyhow::{Result, ensure};

const MAX_SOURCE: u64 = 1 << 20;

pub struct Source {
    /// The learner's name for the file, which only ever goes into messages.
    pub name: String,
    pub text: String,
    pub is_utf8: bool,
}

impl Source {
    pub fn new(name: String, text: &str) -> Self {
        Self {
            name,
            text: text.into(),
            is_utf8: true,
        }
    }

    pub fn read(file: &Path) -> Result<Self> {
        ensure!(fs::metadata(file)?.is_file(), "it is not a regular file");
        let mut bytes = Vec::new();
        File::open(file)?
            .take(MAX_SOURCE + 1)
            .read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_SOURCE, "it is larger than 1 MiB");
        let (text, _, had_errors) = encoding_rs::UTF_8.decode(&bytes);
        Ok(Self {
            name: file
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            text: text.into_owned(),
            is_utf8: !had_errors,
        })
    }

    pub fn hints(&self) -> Vec<String> {
        let hint = "The file is not UTF-8, so some of its characters were lost: save it as UTF-8.";
        (!self.is_utf8)
            .then(|| hint.to_owned())
            .into_iter()
            .collect()
    }
}
