//! Which problem a folder is about, if any.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Context;
use unicode_normalization::UnicodeNormalization;

use crate::problem::{Entry, Examples, Statement, site};

/// The browser extension keeps other sites' problems in these, numbered too.
const OTHER_SITES: &[&str] = &["백준", "SWEA", "goormlevel"];

pub enum Home {
    /// Nothing says that it is a problem's folder.
    Plain,
    OtherSite,
    Problem {
        key: Key,
        /// Or why the statement cannot be used.
        entry: Result<Arc<Entry>, String>,
    },
}

/// What tells one problem from another.
#[derive(Clone, PartialEq)]
pub enum Key {
    Number(u32),
    Folder(PathBuf),
    Crate(String),
}

impl Key {
    pub fn of_crate(entry: &Entry) -> Self {
        entry
            .number
            .map_or_else(|| Self::Crate(entry.name.clone()), Self::Number)
    }
}

impl Home {
    /// Whether its files are known to solve some problem.
    pub fn is_known(&self) -> bool {
        !matches!(
            self,
            Self::Plain
                | Self::Problem {
                    key: Key::Folder(_),
                    entry: Err(_)
                }
        )
    }

    /// A built-in problem's number brings its crate, whatever the folder holds.
    pub fn of(folder: &Path, built_in: &[Arc<Entry>]) -> Self {
        let whole = fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
        let name = |folder: &Path| -> String {
            folder
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .nfc()
                .collect()
        };
        let statement = readme(folder)
            .map(|readme| Statement::read(&readme).context("the README.md cannot be read"));
        let readable = statement
            .as_ref()
            .and_then(|statement| statement.as_ref().ok());

        let number = match readable.and_then(|statement| statement.link.as_deref()) {
            Some(link) if let Some(number) = site::number_in(link) => Some(number),
            Some(link) if !link.contains("programmers.co.kr") => return Self::OtherSite,
            _ if whole
                .ancestors()
                .skip(1)
                .take(2)
                .any(|above| OTHER_SITES.contains(&name(above).as_str())) =>
            {
                return Self::OtherSite;
            }
            _ => site::number_of_folder(&name(&whole)),
        };
        if let Some(entry) = built_in
            .iter()
            .find(|entry| number.is_some() && entry.number == number)
        {
            let (key, entry) = (Key::of_crate(entry), Ok(Arc::clone(entry)));
            return Self::Problem { key, entry };
        }
        let may_have_table =
            statement.is_some() && readable.is_none_or(|statement| !statement.tables.is_empty());
        if number.is_none() && !may_have_table {
            return Self::Plain;
        }

        let statement = statement.context("the folder has no README.md").flatten();
        let entry = statement
            .and_then(|statement| Examples::of(&statement, number))
            .map(|examples| {
                let name = number.map_or_else(|| name(&whole), |number| number.to_string());
                Arc::new(Entry::from_folder(folder, name, number, examples))
            });
        Self::Problem {
            key: number.map_or(Key::Folder(whole), Key::Number),
            entry: entry.map_err(|error| format!("{error:#}")),
        }
    }
}

fn readme(folder: &Path) -> Option<PathBuf> {
    let names = ["README.md", "readme.md", "Readme.md", "README.MD"];
    names
        .iter()
        .map(|name| folder.join(name))
        .find(|path| path.is_file())
}
