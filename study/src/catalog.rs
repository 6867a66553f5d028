//! The only place in `study` that names a problem.

use anyhow::{Result, bail};
use unicode_normalization::UnicodeNormalization;

use crate::{
    problem::{Entry, site},
    terminal,
};

pub fn all() -> Vec<Entry> {
    vec![
        Entry::of::<::dart_game::Spec>(),
        Entry::of::<::secret_map::Spec>(),
        Entry::of::<::nearest_same_letter::Spec>(),
        // `study new` adds a problem above this line.
    ]
}

/// Finds a problem by its crate's name, or its number, title or URL on the site.
pub fn find(wanted: &str) -> Result<Entry> {
    let is_wanted = |entry: &Entry| {
        let is_its_number = |number: u32| {
            number.to_string() == wanted.trim() || site::number_in(wanted) == Some(number)
        };
        entry.name == wanted.trim()
            || entry.number.is_some_and(is_its_number)
            || bare(&entry.title) == bare(wanted)
    };
    if let Some(entry) = all().into_iter().find(is_wanted) {
        return Ok(entry);
    }
    let known: Vec<_> = all().iter().map(Entry::heading).collect();
    bail!(
        "unknown problem {}. The problems are:\n  {}",
        terminal::quoted(wanted),
        known.join("\n  ")
    )
}

/// A title without a leading tag such as `[1차]`, and without spaces.
fn bare(title: &str) -> String {
    // This also composes Hangul, and makes full-width brackets plain ones.
    let title: String = title
        .nfkc()
        .filter(|character| !character.is_whitespace())
        .collect();
    let untagged = title
        .strip_prefix('[')
        .and_then(|tagged| tagged.split_once(']'));
    untagged.map_or(title.as_str(), |(_, rest)| rest).to_owned()
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs};

    use pretty_assertions::assert_eq;

    #[test]
    fn every_problem_folder_is_in_the_catalog() {
        let problems = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../problems")).unwrap();
        let folders: BTreeSet<_> = problems
            .map(Result::unwrap)
            .filter(|entry| entry.path().is_dir())
            .map(|folder| folder.file_name().into_string().unwrap())
            .collect();
        let listed = super::all()
            .iter()
            .map(|entry| entry.name.clone())
            .collect();
        assert_eq!(folders, listed);
    }
}
