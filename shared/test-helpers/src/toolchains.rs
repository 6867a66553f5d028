//! Skipping, openly, the tests that need a program which is not there.

use std::{
    env,
    io::{self, Write},
    thread,
};

/// Whether `tool` is on `PATH`. If not, says that the calling test skips it.
///
/// # Panics
///
/// If it is missing and `CI` is `true`.
#[must_use]
pub fn installed(tool: &str) -> bool {
    let found = which::which(tool).is_ok();
    if !found {
        assert!(
            env::var_os("CI").is_none_or(|ci| ci != "true"),
            "`{tool}` is not on PATH, and CI may not skip"
        );
        skip(&format!("`{tool}`, which is not on PATH"));
    }
    found
}

/// Says that the calling test is skipped, and what it needs.
pub fn skip(needs: &str) {
    let test = thread::current();
    let test = test.name().unwrap_or_default();
    // The test harness would hide an `eprintln!`.
    let _ = writeln!(io::stderr(), "skipped: {test} needs {needs}");
}

/// The extension of each judged language, and the tool that shows it to be
/// installed. Kotlin and Swift are slow to compile, and tested only on request.
const LANGUAGES: [(&str, Option<&str>); 7] = [
    ("py", Some(if cfg!(windows) { "python" } else { "python3" })),
    ("js", Some("node")),
    ("java", Some("javac")),
    ("cpp", Some("g++")),
    ("rs", Some("rustc")),
    ("kt", None),
    ("swift", None),
];

/// Whether the tests should try the language with this extension.
///
/// `TEST_LANGUAGES=py,kt` means those and no others. Without it, each needs its
/// tool to be [`installed`], and Kotlin and Swift are left out.
///
/// # Panics
///
/// If `TEST_LANGUAGES` names an unknown language, since a typo would otherwise
/// skip every test and pass.
#[must_use]
pub fn is_tested(extension: &str) -> bool {
    match env::var("TEST_LANGUAGES") {
        Ok(chosen) => chosen_languages(&chosen).contains(&extension),
        Err(_) => LANGUAGES
            .iter()
            .any(|&(known, tool)| known == extension && tool.is_some_and(installed)),
    }
}

fn chosen_languages(list: &str) -> Vec<&str> {
    let known = LANGUAGES.map(|(extension, _)| extension);
    let chosen: Vec<_> = list.split(',').map(str::trim).collect();
    for language in &chosen {
        assert!(
            known.contains(language),
            "TEST_LANGUAGES has `{language}`, which is none of {known:?}"
        );
    }
    chosen
}

#[cfg(all(test, unix))]
mod tests {
    use std::{env, process::Command};

    #[test]
    #[should_panic(expected = "TEST_LANGUAGES has `python`")]
    fn a_typo_among_the_languages_fails() {
        super::chosen_languages("js, python");
    }

    #[test]
    fn the_shell_is_found_unless_path_is_empty() {
        assert_eq!(
            super::installed("sh"),
            !env::var("PATH").unwrap().is_empty()
        );
    }

    #[test]
    fn a_missing_tool_is_a_skip_except_in_ci() {
        let rerun = |ci| {
            let mut test = Command::new(env::current_exe().unwrap());
            test.arg("the_shell_is_found")
                .env("PATH", "")
                .env("CI", ci)
                .output()
                .unwrap()
        };
        let outside = rerun("false");
        assert!(outside.status.success());
        assert!(String::from_utf8_lossy(&outside.stderr).contains("needs `sh`"));
        assert!(!rerun("true").status.success());
    }
}
