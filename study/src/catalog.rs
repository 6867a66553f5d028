//! The built-in problems: the crates and the classics. This is the only place in
//! `study` that names one.

use unicode_normalization::UnicodeNormalization;

use crate::{
    problem::Problem,
    reading::{name, site},
};

/// The problems that have a crate.
fn crates() -> Vec<Problem> {
    vec![
        Problem::of::<::dart_game::Spec>(),
        Problem::of::<::secret_map::Spec>(),
        Problem::of::<::nearest_same_letter::Spec>(),
        // `study new` adds a problem above this line.
    ]
}

/// The crates and then the classics. Each classic is made only when it is reached.
pub fn all() -> impl Iterator<Item = Problem> {
    crates().into_iter().chain(Problem::classics())
}

/// Why a name leads to no built-in problem.
#[derive(Debug)]
pub enum NotFound {
    Unknown(String),
    /// A title, and the numbers of the problems that have it.
    SharedTitle(String, Vec<u32>),
}

/// Finds a problem by its name, or its number, title or URL on the site. A crate
/// comes before a classic, so that `study new` may take any name.
pub fn find(wanted: &str) -> Result<Problem, NotFound> {
    let wanted_number = number_of(wanted);
    let wanted_title = bare(wanted);
    let is_wanted = |Problem { task, .. }: &Problem| {
        task.english_name == wanted.trim()
            || (task.number.is_some() && task.number == wanted_number)
            || task.titles().any(|title| bare(title) == wanted_title)
    };
    if let Some(problem) = crates().into_iter().find(is_wanted) {
        return Ok(problem);
    }
    let mut found: Vec<_> = Problem::classics().filter(is_wanted).collect();
    if found.len() > 1 {
        let numbers = found.iter().filter_map(|problem| problem.task.number);
        return Err(NotFound::SharedTitle(wanted.into(), numbers.collect()));
    }
    found.pop().ok_or_else(|| NotFound::Unknown(wanted.into()))
}

/// The number that an argument gives, by itself or as the site's URL.
pub fn number_of(argument: &str) -> Option<u32> {
    argument
        .trim()
        .parse()
        .ok()
        .or_else(|| site::number_in(argument))
}

/// Up to three problems whose title or name is like `wanted`, the likest first.
pub fn near(wanted: &str) -> Vec<Problem> {
    // Taken apart into its letters, a Hangul syllable with a typo is still much alike.
    let letters = |text: &str| -> String { name::squeezed(text).nfd().collect() };
    let wanted = letters(wanted);
    let likeness = |known: &str| {
        let known = letters(&bare(known));
        let is_part =
            wanted.chars().count() >= 4 && (known.contains(&wanted) || wanted.contains(&known));
        strsim::normalized_levenshtein(&wanted, &known) + if is_part { 0.5 } else { 0.0 }
    };
    let mut scored = Vec::new();
    for problem in all_for_judging() {
        let task = &problem.task;
        let english = &task.english_name;
        let best = task
            .titles()
            .chain([english.as_str()])
            .map(likeness)
            .fold(0.0, f64::max);
        if best >= 0.6 {
            scored.push((best, problem));
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored
        .into_iter()
        .take(3)
        .map(|(_, problem)| problem)
        .collect()
}

/// Every problem, each as files are judged on it.
pub fn all_for_judging() -> Vec<Problem> {
    let crates = crates().into_iter().map(with_most_cases);
    crates.chain(Problem::classics()).collect()
}

/// A new crate has only its examples. If a classic has its number, files are
/// judged on that, under the crate's name.
pub fn with_most_cases(problem: Problem) -> Problem {
    if problem.task.cases.strength().has_cases() {
        return problem;
    }
    match Problem::classics().find(|classic| classic.task.number == problem.task.number) {
        Some(mut classic) => {
            classic.task.name = problem.task.name;
            classic
        }
        None => problem,
    }
}

/// A title without a leading tag such as `[1차]` or `[PCCP 기출문제] 1번 /`, and without spaces.
pub fn bare(title: &str) -> String {
    // This also composes Hangul, and makes full-width brackets plain ones.
    let title: String = title
        .nfkc()
        .filter(|character| !character.is_whitespace())
        .collect();
    let untagged = title
        .strip_prefix('[')
        .and_then(|tagged| tagged.split_once(']'));
    let untagged = untagged.map_or(title.as_str(), |(_, rest)| rest);
    let numbered = untagged.split_once("번/");
    numbered.map_or(untagged, |(_, rest)| rest).to_owned()
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs};

    use pretty_assertions::assert_eq;

    #[test]
    fn our_own_crates_have_every_mistakes_hint_in_korean() {
        for problem in &problem_spec::Locale::Korean.during(super::crates)[..3] {
            for mistake in &problem.lesson().unwrap().mistakes {
                assert!(!mistake.hint.is_ascii(), "{}", mistake.hint);
            }
        }
    }

    #[test]
    fn a_title_is_found_with_or_without_its_tag() {
        for title in ["동영상 재생기", "[PCCP 기출문제] 1번 / 동영상 재생기"] {
            let number = super::find(title).ok().and_then(|found| found.task.number);
            assert_eq!(number, Some(340_213), "{title}");
        }
    }

    #[test]
    fn every_problem_folder_is_in_the_catalog() {
        let problems = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../problems")).unwrap();
        let folders: BTreeSet<_> = problems
            .map(Result::unwrap)
            .filter(|entry| entry.path().is_dir())
            .map(|folder| folder.file_name().into_string().unwrap())
            .collect();
        let listed = super::crates()
            .iter()
            .map(|problem| problem.task.name.clone())
            .collect();
        assert_eq!(folders, listed);
    }
}
