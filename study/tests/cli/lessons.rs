//! Hints and lessons, for every built-in problem. A classic's own tests hold its lesson to
//! its approaches.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use pretty_assertions::assert_eq;
use regex::Regex;
use serde_json::Value;

use crate::{assert_plain_and_narrow, output, refusal, study};

const CRATES: [&str; 3] = ["dart-game", "secret-map", "nearest-same-letter"];

/// Each problem as `list --json` has it, with its folder. A user's own crate needs no lesson.
fn problems() -> Vec<(Value, PathBuf)> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let with_folder = |line: &str| {
        let problem: Value = serde_json::from_str(line).unwrap();
        let name = problem["name"].as_str().unwrap();
        let folder = match problem["topic"].as_str() {
            Some(topic) => format!("classics/src/{topic}/{name}").replace([' ', '-'], "_"),
            None if CRATES.contains(&name) => format!("problems/{name}"),
            None => return None,
        };
        Some((problem, checkout.join(folder).canonicalize().unwrap()))
    };
    output(&mut study(&["list", "--json"]))
        .lines()
        .filter_map(with_folder)
        .collect()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

#[test]
fn each_step_leads_to_the_next_and_gives_no_later_one_away() {
    for (language, technique) in [("en", "breadth"), ("ko", "BFS")] {
        let run = |words: &[&str]| output(study(words).env("STUDY_LANG", language));
        let (task, first) = (run(&["show", "1844"]), run(&["hint", "1844"]));
        assert!(
            task.contains("`study hint 1844`") && !task.contains(technique),
            "{task}"
        );
        assert!(
            first.contains("`study hint 1844 2`") && !first.contains(technique),
            "{first}"
        );
        let second = run(&["hint", "1844", "2"]);
        assert!(
            second.contains(technique) && second.contains("`study show 1844 --lesson`"),
            "{second}"
        );
        let lesson = run(&["show", "1844", "--lesson"]);
        for part in [
            "[[1, 1, 1]] → 3",
            "159993 미로 탈출",
            "`study show 1844 java`",
        ] {
            assert!(lesson.contains(part), "{lesson}");
        }
    }
    for number in ["0", "3"] {
        assert!(refusal(&mut study(&["hint", "1844", number])).contains("has 2 hints"));
    }
}

#[test]
fn every_lesson_fits_a_terminal_in_both_languages() {
    let markup = Regex::new(r"\]\(\S+\.\w+\)|</?details|<!--|(?m)^\|").unwrap();
    for (problem, _) in problems() {
        let number = problem["number"].to_string();
        for language in ["en", "ko"] {
            let lesson = output(study(&["show", &number, "--lesson"]).env("STUDY_LANG", language));
            assert_plain_and_narrow(&lesson);
            assert!(!markup.is_match(&lesson), "{lesson}");
        }
    }
}

#[test]
fn every_link_leads_somewhere_and_every_problem_that_is_named_exists() {
    let problems = problems();
    let name = |problem: &Value| {
        format!(
            "{} {}",
            problem["number"],
            problem["title"].as_str().unwrap()
        )
    };
    let names: HashMap<_, _> = problems
        .iter()
        .map(|(problem, folder)| (folder, name(problem)))
        .collect();
    let link = Regex::new(r"\]\(([^):]+)\)").unwrap();
    let next_problem = Regex::new(r"^- \[(.+)\]\((.+)/lesson\.ko\.md\): ").unwrap();
    for (_, folder) in &problems {
        let lesson = read(&folder.join("lesson.ko.md"));
        for found in link.captures_iter(&lesson) {
            assert!(
                folder.join(&found[1]).exists(),
                "{}: {}",
                folder.display(),
                &found[1]
            );
        }
        let next = lesson.split_once("## 다음 문제\n").unwrap().1;
        let items: Vec<_> = next.lines().filter(|line| line.starts_with('-')).collect();
        assert!(!items.is_empty(), "{}", folder.display());
        for item in items {
            let found = next_problem.captures(item).expect(item);
            let other = folder.join(&found[2]).canonicalize().unwrap();
            assert_eq!(names[&other], found[1]);
            assert_ne!(other, *folder);
        }
    }
}

#[test]
fn a_crates_korean_lesson_has_every_approach_and_the_same_figures() {
    let figures = Regex::new(r"(?s)<!-- compare .*<!-- end -->").unwrap();
    for (problem, folder) in problems().iter().take(CRATES.len()) {
        let [english, korean] = ["README.md", "lesson.ko.md"].map(|name| read(&folder.join(name)));
        for approach in problem["approaches"].as_array().unwrap() {
            let end_of_heading = format!(" `{}`\n", approach.as_str().unwrap());
            assert!(korean.contains(&end_of_heading), "{approach}");
        }
        let [ours, theirs] = [&english, &korean].map(|text| figures.find(text).unwrap().as_str());
        assert_eq!(ours, theirs);
        for language in ["en", "ko"] {
            let mut hint = study(&["hint", problem["name"].as_str().unwrap(), "2"]);
            assert_eq!(
                output(hint.env("STUDY_LANG", language)).contains("세요."),
                language == "ko"
            );
        }
    }
}
