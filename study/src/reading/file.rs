//! A user's file as text, be it a solution or a README.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

pub struct TextFile {
    pub text: String,
    /// Whether some bytes were no valid text, and were replaced.
    pub is_garbled: bool,
}

#[derive(Clone, Debug)]
pub enum FileError {
    /// In the operating system's words.
    Unreadable(String),
    Missing,
    NotPermitted,
    /// A link to a folder that it is in.
    LinkLoop,
    /// It is not an ordinary file. A named pipe, for one, could keep us waiting for
    /// ever.
    NotRegular,
    TooLarge {
        max_mib: u64,
    },
    NotUtf8,
    /// Block quotes, lists or HTML elements are nested too deeply.
    TooDeep {
        max_depth: usize,
    },
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            io::ErrorKind::PermissionDenied => Self::NotPermitted,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

impl TextFile {
    pub fn read(path: &Path, max_mib: u64) -> Result<Self, FileError> {
        if !fs::metadata(path)?.is_file() {
            return Err(FileError::NotRegular);
        }
        Self::from_reader(File::open(path)?, max_mib)
    }

    /// Reads UTF-8, or UTF-16 if the text has its byte-order mark.
    pub fn from_reader(reader: impl Read, max_mib: u64) -> Result<Self, FileError> {
        let (max_bytes, mut bytes) = (max_mib << 20, Vec::new());
        reader.take(max_bytes + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > max_bytes {
            return Err(FileError::TooLarge { max_mib });
        }
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        Ok(Self {
            text: text.into_owned(),
            is_garbled,
        })
    }
}
