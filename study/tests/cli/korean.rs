//! Choosing the language, and that no English of ours is left in Korean.

use std::{fs, path::Path};

use pretty_assertions::assert_eq;
use regex::Regex;

use crate::{assert_plain_and_narrow, output, study};

fn has_hangul(text: &str) -> bool {
    text.chars().any(|letter| ('가'..='힣').contains(&letter))
}

#[test]
fn the_flag_comes_before_the_variable() {
    let usage = |args: &[&str], variable| {
        let help = output(study(args).env("STUDY_LANG", variable));
        help.contains("사용법:")
    };
    assert!(usage(&["--help"], "ko") && !usage(&["--help"], "en"));
    assert!(usage(&["judge", "--help", "--lang", "ko"], "en"));
    assert!(!usage(&["--lang=en", "help", "judge"], "ko"));
}

/// Elsewhere, the system's language is not told by a variable.
#[cfg(target_os = "linux")]
#[test]
fn by_default_the_system_decides() {
    for (locale, is_korean) in [("ko_KR.UTF-8", true), ("en_US.UTF-8", false), ("C", false)] {
        let help = output(study(&["--help"]).env_clear().env("LANG", locale));
        assert_eq!(has_hangul(&help), is_korean, "{locale}");
    }
}

#[test]
fn commands_and_errors_are_korean_and_fit_80_columns() {
    let code = Regex::new(r"`[^`]*`|study(\.exe)? \w+.*|source <.*").unwrap();
    let sentence = Regex::new(r"\b[A-Za-z][a-z]+ [a-z]{2,}\b").unwrap();
    let mut lines = vec![
        "--help",
        "list",
        "show 42862",
        "show 49189",
        "show 42862 kotlin",
        "hint 42862",
        "hint 42862 3",
        "list x",
        "show 42862 x",
        "show x",
        "explain 17682 1S2D*3T",
        "explain 17681 1,[1],[0]",
        "explain 142086 aba",
        "explain 1845 [1,1]",
        "solve 17682 1S11S",
        "solve 17681 1,[5],[0]",
        "solve 142086 aB",
        "solve 42862 5,[7],[1]",
        "solve 42862 5,[x",
        "solve 42862 5",
        "solve 42862 5,[true],[1]",
        "new 1",
        "judge x",
        "judge 42862",
        "judge 42862 x.py",
        "judg",
        "judge",
        "judge x --jobs 0",
        "judge x --jobs",
        "judge x --nope",
        "judge x --quick --input 1",
        "completions x",
        "compare 42862 --plot x",
        "compare 42862 --budget 0.01",
    ];
    let helps = [
        "list",
        "show",
        "solve",
        "explain",
        "compare",
        "judge",
        "new",
        "completions",
    ]
    .map(|command| format!("{command} --help"));
    lines.extend(helps.iter().map(String::as_str));

    for line in lines {
        let words: Vec<_> = line.split(' ').collect();
        let [english, korean] =
            ["en", "ko"].map(|lang| study(&words).env("STUDY_LANG", lang).output().unwrap());
        assert_eq!(english.status.code(), korean.status.code(), "{line}");
        let text = String::from_utf8([korean.stdout, korean.stderr].concat()).unwrap();
        assert_plain_and_narrow(&text);
        assert!(has_hangul(&text), "{text}");
        let left = code.replace_all(&text, "");
        assert_eq!(
            sentence.find(&left).map(|found| found.as_str()),
            None,
            "{text}"
        );
    }
}

/// `say!` and `pick` cannot do without their Korean, but a plain string could.
#[test]
fn every_english_sentence_in_the_source_has_korean_after_it() {
    let not_said = Regex::new(
        r#"(?m)^\s*//.*$|(expect|counted)\(.*\)|example\(".*"\)|(?s)#\[cfg\(test\)\].*"#,
    )
    .unwrap();
    let literal = Regex::new(r#"(?s)"([^"\\]|\\.)*""#).unwrap();
    let sentence = Regex::new(r"[A-Za-z]{2,} [a-z]{2,}").unwrap();
    let mut sentences = 0;
    for folder in [
        "wording",
        "wording/judge",
        "wording/compare",
        "wording/group",
        "commands",
        "commands/compare",
        "commands/judge",
    ] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("src")
            .join(folder);
        let files = fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        for file in files.filter(|file| file.is_file()) {
            let source = fs::read_to_string(&file).unwrap();
            let source = not_said.replace_all(&source, "");
            let texts: Vec<_> = literal
                .find_iter(&source)
                .map(|found| found.as_str())
                .collect();
            for (index, text) in texts.iter().enumerate() {
                if sentence.is_match(text) && !has_hangul(text) && !text.contains("cargo test -p") {
                    let has_korean = texts.get(index + 1).is_some_and(|next| has_hangul(next));
                    assert!(has_korean, "{}: {text}", file.display());
                    sentences += 1;
                }
            }
        }
    }
    assert!(sentences > 200, "only {sentences} sentences were found");
}
