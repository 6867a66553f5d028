//! The built-in problems. This is the only place in `study` that names one.

use unicode_normalization::UnicodeNormalization;

use crate::{problem::Problem, reading::site};

/// Lines that `study new` wrote in people's checkouts may have this name.
#[allow(dead_code)]
type Entry = Problem;

pub fn all() -> Vec<Problem> {
    vec![
        Problem::of::<::dart_game::Spec>(),
        Problem::of::<::secret_map::Spec>(),
        Problem::of::<::nearest_same_letter::Spec>(),
        // `study new` adds a problem above this line.
    ]
}

/// No problem goes by this name.
#[derive(Debug)]
pub struct UnknownProblem(pub String);

/// Finds a problem by its crate's name, or its number, title or URL on the site.
pub fn find(wanted: &str) -> Result<Problem, UnknownProblem> {
    let number = wanted
        .trim()
        .parse()
        .ok()
        .or_else(|| site::number_in(wanted));
    let is_wanted = |Problem { task, .. }: &Problem| {
        task.name == wanted.trim()
            || (number.is_some() && task.number == number)
            || task
                .title
                .as_ref()
                .is_some_and(|title| bare(title) == bare(wanted))
    };
    all()
        .into_iter()
        .find(is_wanted)
        .ok_or_else(|| UnknownProblem(wanted.into()))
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
            .map(|problem| problem.task.name.clone())
            .collect();
        assert_eq!(folders, listed);
    }
}
