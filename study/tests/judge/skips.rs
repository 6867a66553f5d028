//! Leaving out the languages that are not being tested, and saying so.
//!
//! Rust's harness has no way to skip a test once it runs: one that returns early
//! has passed. So whatever is left out gets a line that starts with `skipped:`.

use std::{collections::BTreeSet, env, process::Command};

use crate::sources::LANGUAGES;

/// Whether the file's language is being tested. If not, says that the test is skipped.
pub fn is_tested(name: &str) -> bool {
    are_tested([name])
}

/// The same, for a test that needs all of these files.
pub fn are_tested<'a>(names: impl IntoIterator<Item = &'a str>) -> bool {
    let left_out = languages_left_out(names);
    if let Some(languages) = &left_out {
        test_helpers::skip(&format!("{languages}, which this run leaves out"));
    }
    left_out.is_none()
}

/// For a test that goes on with the other files. It must call [`tell_of_files_left_out`].
pub fn is_among_the_tested(name: &str) -> bool {
    test_helpers::is_tested(language_of(name))
}

pub fn tell_of_files_left_out<'a>(names: impl IntoIterator<Item = &'a str>) {
    if let Some(languages) = languages_left_out(names) {
        test_helpers::skip(&format!("{languages} for its files in those languages"));
    }
}

/// Pairs each of [`LANGUAGES`] with its item, and keeps those that are being tested.
pub fn tested<T>(items: [T; 7]) -> impl Iterator<Item = (&'static str, T)> {
    tell_of_files_left_out(LANGUAGES);
    let pairs = LANGUAGES.into_iter().zip(items);
    pairs.filter(|(language, _)| is_among_the_tested(language))
}

/// Such as `kt, swift`.
fn languages_left_out<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let names = names.into_iter().filter(|name| !is_among_the_tested(name));
    let languages: BTreeSet<_> = names.map(language_of).collect();
    (!languages.is_empty()).then(|| Vec::from_iter(languages).join(", "))
}

fn language_of(name: &str) -> &str {
    let language = match name.rsplit('.').next().unwrap() {
        "python3" => "py",
        "c++" => "cpp",
        extension => extension,
    };
    // Otherwise a typo would skip the test on every machine.
    assert!(LANGUAGES.contains(&language), "{name} is in no language");
    language
}

#[test]
fn a_test_whose_language_is_left_out_says_so() {
    // They use `Desk::with`, `Desk::of` and `Files`.
    let tests = [
        "cache::a_driver_is_built_once",
        "group::each_problem_is_ranked_and_a_folders_reference_with_it",
        "state::a_static_hides_no_rare_mistake",
    ];
    let mut rerun = Command::new(env::current_exe().unwrap());
    // With one thread, a test would run on the main one, which does not have its name.
    rerun.args(tests).args(["--exact", "--test-threads=2"]);
    let errors = rerun.env("TEST_LANGUAGES", "rs").output().unwrap().stderr;
    let errors = String::from_utf8_lossy(&errors);
    for (test, language) in tests.into_iter().zip(["java", "py", "java"]) {
        let line = format!("skipped: {test} needs {language}");
        assert!(errors.contains(&line), "{errors}");
    }
}
