//! What the learner reads.

use std::fs;

use pretty_assertions::assert_eq;

use crate::{Desk, LANGUAGES, letters};

#[test]
fn the_readmes_example_is_what_the_judge_says() {
    let source = include_str!("../../../docs/mine.py");
    let Some(desk) = Desk::with("mine.py", source) else {
        return;
    };
    let (status, report, errors) = desk.judge(&["dart-game", "mine.py"]);
    assert_eq!((status, errors.as_str()), (1, ""));
    assert!(report.contains("option-after-ten-dropped"), "{report}");
    assert!(
        include_str!("../../../README.md").contains(&report),
        "{report}"
    );
}

#[test]
fn only_the_failing_calls_prints_are_shown() {
    let prints = [
        ("print('loading')", "print('saw', s, end=''); s = s[:2]"),
        (
            "console.log('loading')",
            "console.error('saw', s); s = s.slice(0, 2)",
        ),
        (
            "",
            "System.out.print(\"saw \" + s); s = s.substring(0, Math.min(2, s.length()));",
        ),
        (
            "#include <iostream>",
            "std::ios::sync_with_stdio(false); std::cout << \"saw \" << s; s = s.substr(0, 2);",
        ),
        ("", "print!(\"saw {s}\"); let s = &s[..s.len().min(2)];"),
    ];
    for (language, (top, body)) in LANGUAGES.into_iter().zip(prints) {
        let name = format!("a.{language}");
        let Some(desk) = Desk::with(&name, letters(language, top, body)) else {
            continue;
        };
        let (_, report, _) = desk.judge(&["nearest-same-letter", &name]);
        assert!(report.contains("\nIt printed:\n  saw aaa\n\n"), "{report}");
    }
}

#[test]
fn a_flood_is_capped_and_escaped() {
    let body = "if s == 'aa': print('\\x1b[2J' + 'x' * 10**7); return []";
    let Some(desk) = Desk::with("a.py", letters("py", "", body)) else {
        return;
    };
    let (_, report, _) = desk.judge(&["nearest-same-letter", "a.py"]);
    assert!(
        report.len() < 4000 && report.contains("output cut") && !report.contains('\u{1b}'),
        "{report}"
    );
    assert!(
        report.lines().all(|line| line.chars().count() <= 80),
        "{report}"
    );
}

#[test]
fn several_files_get_a_table_and_none_stops_the_rest() {
    let Some(desk) = Desk::with("right.py", letters("py", "", "")) else {
        return;
    };
    fs::write(desk.path().join("broken.py"), "def").unwrap();
    let (status, report, errors) = desk.judge(&["142086", "broken.py", "gone.py", "right.py"]);
    assert_eq!(status, 2);
    assert!(errors.contains("cannot judge gone.py"), "{errors}");
    assert!(
        report
            .contains("All 26,595 cases passed. That is not every valid input.\nThe slowest call"),
        "{report}"
    );
    let rows: Vec<_> = report.lines().rev().take(3).collect();
    for (row, verdict) in rows.iter().zip(["accepted", "not judged", "compile error"]) {
        assert!(row.contains(verdict), "{report}");
    }

    let (status, lines, _) = desk.judge(&["142086", "broken.py", "right.py", "--json"]);
    assert_eq!((status, lines.lines().count()), (1, 2));
}

#[test]
fn what_cannot_be_judged_gets_status_2_and_the_cause() {
    let Some(desk) = Desk::with("a.rs", "") else {
        return;
    };
    fs::write(desk.path().join("big.rs"), vec![b' '; (1 << 20) + 1]).unwrap();
    for (args, cause) in [
        (&["a.kt"][..], ".py, .java, .js, .cpp"),
        (&["a.rs"], "`rustc` is not on PATH. Install Rust"),
        (&["big.rs"], "larger than 1 MiB"),
        (&["a.rs", "--time-limit", "nan"], "number of seconds"),
    ] {
        let done = desk
            .command(&["dart-game"])
            .args(args)
            .env("PATH", desk.path())
            .output()
            .unwrap();
        let errors = String::from_utf8(done.stderr).unwrap().replace('\n', " ");
        assert_eq!(done.status.code(), Some(2));
        assert!(errors.contains(cause), "{errors}");
    }
}
