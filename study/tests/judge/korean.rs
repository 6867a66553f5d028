//! The Korean manual, and the judge in Korean.

use std::path::Path;

use pretty_assertions::assert_eq;
use regex::Regex;

use crate::desk::{Desk, Done, holding, is_tested};

/// Runs a line of the manual in the checkout.
fn run(line: &str, pasted: &str) -> Done {
    let word = Regex::new(r#""[^"]*"|\S+"#).unwrap();
    let words = word.find_iter(line).skip(1);
    let words: Vec<_> = words.map(|word| word.as_str().trim_matches('"')).collect();
    let desk = Desk::new();
    let mut command = desk.command(&words);
    command.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    desk.finish(command.env("STUDY_LANG", "ko").stdin(holding(pasted)))
}

#[test]
fn the_manual_shows_real_commands_and_their_output() {
    if !is_tested("a.java") || !is_tested("a.py") {
        return;
    }
    let manual = include_str!("../../../docs/README.ko.md").replace("\r\n", "\n");
    let blocks = Regex::new(r"(?s)(-->\n)?```console\n\$ (.*?)\n(.*?)```").unwrap();
    assert_eq!(blocks.find_iter(&manual).count(), 10);
    for block in blocks.captures_iter(&manual) {
        let (command, shown) = (&block[2], &block[3]);
        // A pasted input is shown under its command. Pasted code is linked to.
        let (pasted, output) = if command.ends_with("--input -") {
            shown.split_once('\n').unwrap()
        } else {
            (include_str!("../../../docs/ko/Solution.java"), shown)
        };
        let done = run(command, pasted);
        if block.get(1).is_some() {
            done.assert(0, &["정답 ("]);
        } else {
            // Windows joins a folder and its files with a backslash.
            let printed = (done.out + &done.errors).replace('\\', "/");
            assert_eq!(printed, output, "{command}");
        }
    }
    for line in manual.lines().filter(|line| line.starts_with("study ")) {
        run(line, "").assert(0, &[]);
    }
    let generator = include_str!("../../../docs/ko/range/inputs.java");
    assert!(manual.contains(&generator.replace("\r\n", "\n")));
}

#[test]
fn json_and_the_status_are_the_same_in_both_languages() {
    let files = [
        ("type.py", "def solution(n, lost, reserve): return str(n)"),
        (
            "twice.py",
            "def solution(): pass\ndef solution(n, lost, reserve): return n",
        ),
        ("none.py", "x = 1"),
    ];
    let Some(desk) = Desk::of(&files) else {
        return;
    };
    for command in ["judge", "compare"] {
        let [english, korean] = ["en", "ko"].map(|lang| {
            let args = [
                command, "42862", "type.py", "twice.py", "none.py", "--json", "--lang", lang,
            ];
            let done = desk.finish(&mut desk.command(&args));
            for (name, _) in files {
                assert!(done.out.contains(name), "{}", done.out);
            }
            (done.status, done.out)
        });
        assert_eq!(english.0, 1);
        assert_eq!(english, korean);
    }
}
