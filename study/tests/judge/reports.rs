//! What the learner reads.

use crate::{
    desk::{Desk, LETTERS},
    sources::{letters, on},
};

#[test]
#[ignore = "plays every game"]
fn the_readmes_example_is_what_the_judge_says() {
    let Some(desk) = Desk::with("docs/mine.py", include_str!("../../../docs/mine.py")) else {
        return;
    };
    let done = desk.judge(&["dart-game", "docs/mine.py"]);
    done.assert(1, &["option-after-ten-dropped", "contains `10`"]);
    let readme = include_str!("../../../README.md").replace("\r\n", "\n");
    assert!(
        readme.contains(&done.out) && done.errors.is_empty(),
        "{}",
        done.out
    );
}

#[test]
fn what_is_long_is_cut_and_a_later_crash_is_told_too() {
    let flood = on("py", "aa", "print('\\x1b[2J' + 'x' * 10**5); return []") + "assert s != 'abc'";
    let Some(desk) = Desk::with("flood.py", letters("py", "", &flood)) else {
        return;
    };
    desk.write(
        "slow.py",
        letters("py", "import time", "if len(s) == 10000: time.sleep(9)"),
    );
    let done = desk.judge(&[LETTERS, "flood.py", "slow.py", "--time-limit", "0.5"]);
    done.assert(
        1,
        &[
            "✂",
            "ended with a runtime error, on: \"abc\"",
            "cut short (length 10000). `--json` has it whole",
        ],
    );
    let report = &done.out;
    assert!(
        report.len() < 5000 && !report.contains('\u{1b}'),
        "{report}"
    );
    assert!(
        report.lines().all(|line| line.chars().count() <= 80),
        "{report}"
    );
    assert_eq!(
        report.matches("Worked steps").count(),
        1,
        "none for the time-out"
    );
}

#[test]
fn several_files_get_a_table_and_none_stops_the_rest() {
    let Some(desk) = Desk::with("right.py", letters("py", "", "")) else {
        return;
    };
    desk.write("broken.py", "def");
    desk.write(
        "first.py",
        "def solution(s): return [i - s.find(c) or -1 for i, c in enumerate(s)]",
    );
    desk.judge(&["142086", "broken.py", "gone.py", "first.py", "right.py"])
        .assert(
            2,
            &[
                "cannot judge gone.py",
                "All 26,595 cases passed. That is not every valid input.",
                "file verdict cases time",
                "mistake broken.py compile error 0 gone.py not judged \
             first.py wrong answer 26,595 first-occurrence right.py accepted 26,595",
            ],
        );
}

#[test]
fn what_cannot_be_judged_gets_status_2_and_the_cause() {
    let desk = Desk::new();
    desk.write("a.rs", "");
    desk.write("big.rs", vec![b' '; (1 << 20) + 1]);
    for (args, cause) in [
        (
            &["dart-game", "a.rb"][..],
            ".py, .python3, .java, .js, .cpp",
        ),
        (
            &["dart-game", "a.rs"],
            "`rustc` is not on PATH. Install Rust",
        ),
        (&["dart-game", "big.rs"], "larger than 1 MiB"),
        (
            &["dart-game", "a.rs", "--time-limit", "nan"],
            "number of seconds",
        ),
        (&["dart-game", "a.rs", "--jobs", "0"], "--jobs"),
        (&["dart-game"], "name a file or a folder"),
        (
            &["darts", "a.rs"],
            "no file or folder darts, and it is an unknown problem",
        ),
        (&["a.rs"], "the folder has no README.md"),
    ] {
        desk.finish(
            desk.command(&["judge", "--quick"])
                .args(args)
                .env("PATH", desk.path()),
        )
        .assert(2, &[cause]);
    }
}

#[test]
fn a_missing_toolchain_is_told_with_this_systems_command_for_it() {
    let command = if cfg!(windows) {
        "`winget install Microsoft.OpenJDK.21`"
    } else if cfg!(target_os = "macos") {
        "`brew install --cask temurin`"
    } else {
        "`sudo apt install default-jdk-headless`"
    };
    let desk = Desk::new();
    desk.write("a.java", "");
    for language in ["en", "ko"] {
        let mut judge = desk.command(&["judge", "42862", "a.java", "--lang", language]);
        let done = desk.finish(judge.env("PATH", desk.path()));
        done.assert(2, &["`javac`", "JDK 11+"]);
        // On one line, so that it can be copied.
        assert!(done.errors.contains(command), "{}", done.errors);
    }
}
