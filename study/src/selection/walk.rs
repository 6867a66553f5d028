//! Finding the source files in a folder, at any depth.
//!
//! Hidden files are passed over, and links are followed. What a `.gitignore`
//! matches is skipped, since that keeps us out of `node_modules` and its like.
//! No other list of ignored files counts: it could differ between two people who
//! judge the same repository.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use super::skipped::{SkipReason, Skipped};
use crate::{reading::FileError, runner::languages, text};

/// The site takes these too. Any other file is not a solution, and is passed
/// over in silence.
const UNSUPPORTED: &[&str] = &["c", "cs", "go", "rb", "scala", "sql"];

pub struct Found {
    /// In the order of their paths.
    pub files: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
    /// What could not or should not be looked into.
    pub skipped: Vec<Skipped>,
}

pub fn source_files(root: &Path) -> Found {
    let mut walk = ignore::WalkBuilder::new(root);
    walk.follow_links(true)
        .ignore(false)
        .git_global(false)
        .git_exclude(false)
        .sort_by_file_name(Ord::cmp);

    let (mut found, mut skipped) = (Vec::new(), Vec::new());
    for entry in walk.build() {
        match entry {
            Ok(entry) => found.push(entry.into_path()),
            Err(error) => skipped.push(Skipped {
                path: path_in(&error).unwrap_or(root).to_owned(),
                reason: SkipReason::Unreadable(cause_of(&error)),
            }),
        }
    }

    // The walk does not tell what it has ignored, so see what it has left out.
    let seen: HashSet<_> = found
        .iter()
        .chain(skipped.iter().map(|skip| &skip.path))
        .cloned()
        .collect();
    for path in found.iter().flat_map(|folder| visible_children(folder)) {
        if !seen.contains(&path) && (path.is_dir() || is_source(&path)) {
            let reason = SkipReason::Ignored;
            skipped.push(Skipped { path, reason });
        }
    }
    let (folders, mut files): (Vec<_>, Vec<_>) = found.into_iter().partition(|path| path.is_dir());
    files.retain(|path| is_source(path) && path.is_file());
    Found {
        files,
        folders,
        skipped,
    }
}

pub fn folder_of(file: &Path) -> &Path {
    let parent = file.parent().filter(|parent| parent != &Path::new(""));
    parent.unwrap_or(Path::new("."))
}

pub fn canonical(folder: &Path) -> PathBuf {
    fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned())
}

fn is_source(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    languages::of(file).is_some()
        || UNSUPPORTED
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
}

/// Nothing, if the path is no folder.
fn visible_children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let children = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    children.filter(|child| !text::file_name(child).starts_with('.'))
}

fn cause_of(error: &ignore::Error) -> FileError {
    match (error, error.io_error().map(io::Error::kind)) {
        (ignore::Error::WithDepth { err, .. }, _) => cause_of(err),
        (ignore::Error::Loop { .. }, _) => FileError::LinkLoop,
        // Without the path, so that the files with one cause are counted together.
        (_, Some(kind)) => io::Error::from(kind).into(),
        // Such as a faulty pattern in a `.gitignore`.
        (_, None) => FileError::Unreadable(error.to_string()),
    }
}

fn path_in(error: &ignore::Error) -> Option<&Path> {
    match error {
        ignore::Error::WithPath { path, .. } | ignore::Error::Loop { child: path, .. } => {
            Some(path)
        }
        ignore::Error::WithDepth { err, .. } => path_in(err),
        _ => None,
    }
}
