//! Problems as folders with only a README, and repositories of them.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{
    desk::{Desk, assert_fields},
    sources::{letters, readme},
};

const DOUBLE: &[&[&str]] = &[&["n", "result"], &["2", "4"], &["1,500", "3,000"]];
const RIGHT: &str = "def solution(n): return 2 * n";

/// A repository as the browser extension keeps one.
fn repository() -> Option<Desk> {
    let desk = Desk::with(
        "프로그래머스/1/9001.\u{2005}두\u{2005}배/두\u{2005}배.py",
        RIGHT,
    )?;
    desk.write(
        "프로그래머스/1/9001.\u{2005}두\u{2005}배/README.md",
        readme(9001, DOUBLE),
    );
    desk.write(
        "프로그래머스/1/9001.\u{2005}두\u{2005}배/square.py",
        "def solution(n): return n * n",
    );
    desk.write("프로그래머스/1/9001.\u{2005}두\u{2005}배/a.c", "");
    // Decomposed Hangul, and a number that is known only from the folder's name.
    desk.write(
        "프로그래머스/1/142086. \u{1100}\u{1161}/a.py",
        letters("py", "", ""),
    );
    desk.write(
        "프로그래머스/0/9002. 출력/README.md",
        readme(9002, &[]).replace("table>", "pre>"),
    );
    let trap = format!("open({}, 'w')", json!(desk.path().join("ran")));
    for path in [
        "프로그래머스/0/9002. 출력/a.py",
        "백준/Bronze/17682. 다른 문제/a.py",
        "scripts/tidy.py",
    ] {
        desk.write(path, &trap);
    }
    Some(desk)
}

#[test]
fn a_repository_gets_a_line_for_each_rejection_and_counts_for_the_rest() {
    let Some(desk) = repository() else { return };
    let done = desk.judge(&[".", "--quick", "--unconfined"]);
    done.assert(
        1,
        &[
            "9001: wrong answer on 1500 ·",
            "3 files: 2 passed the examples, 1 wrong answer.",
            "Skipped 1 file: the statement has no example table.",
            "Skipped 1 file: the problem is another site's.",
            "Skipped 1 file: the folder has no README.md",
            "Skipped 1 file: the language .c is not supported.",
        ],
    );
    assert_eq!(done.out.matches(" · ").count(), 1);

    let lines = desk.judge(&["프로그래머스", "--json", "--quick"]).json();
    let fields = |json: &Value| json!([json["problem"], json["verdict"], json["checked_on"]]);
    assert_eq!(
        json!(lines.iter().map(fields).collect::<Vec<_>>()),
        json!([
            ["nearest-same-letter", "accepted", "examples"],
            ["9001", "wrong_answer", "examples"],
            ["9001", "accepted", "examples"]
        ])
    );
    desk.judge(&["scripts"]).assert(2, &["nothing was judged"]);
    desk.judge(&["프로그래머스/0/9002. 출력/a.py"])
        .assert(2, &["the statement has no example table"]);
}

#[test]
fn a_found_file_that_defines_no_solution_is_never_started() {
    let Some(desk) = Desk::with("own/a.py", RIGHT) else {
        return;
    };
    let ran = json!(desk.path().join("ran"));
    let script = format!("# a temporary solution\nopen({ran}, 'w')");
    desk.write("own/README.md", readme(9001, DOUBLE));
    for name in ["캐시/clear.py", "own/tidy.py"] {
        desk.write(name, &script);
    }
    // `judge` asserts that no file has appeared.
    desk.judge(&[".", "--unconfined"])
        .assert(0, &["Skipped 2 files: the file has no `solution`"]);
    desk.judge(&["17680", "캐시", "--unconfined"])
        .assert(2, &["Skipped 1 file: the file has no `solution`"]);

    desk.write("own/reference.py", &script);
    desk.judge(&["own/a.py", "--input", "7", "--unconfined"])
        .assert(2, &["reference.py has no function named `solution`"]);
}

#[test]
fn a_named_problem_takes_the_files_directly_in_a_folder_and_its_own_deeper_down() {
    let Some(desk) = repository() else { return };
    desk.write("loose.py", letters("py", "", ""));
    let done = desk.judge(&["142086", ".", "--quick", "--json"]);
    assert_eq!(
        done.assert(0, &["not known to solve this problem"])
            .json()
            .len(),
        2
    );

    desk.write("group/one.py", RIGHT);
    let folder = "프로그래머스/1/9001.\u{2005}두\u{2005}배";
    desk.judge(&["group", "--problem-dir", folder])
        .assert(0, &["1 file: 1 passed the examples."]);
}

#[cfg(unix)]
#[test]
fn a_missing_toolchain_skips_a_file_but_not_a_reference() {
    let Some(desk) = Desk::with("a.js", "const solution = n => 2 * n") else {
        return;
    };
    desk.write("README.md", readme(9001, DOUBLE));
    desk.write("a.swift", "func solution(_ n: Int) -> Int { n }");
    let bin = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(which::which("node").unwrap(), bin.path().join("node")).unwrap();
    let judge_with_node_alone =
        || desk.finish(desk.command(&["judge", "."]).env("PATH", bin.path()));
    let skipped = "Skipped 1 file: `swiftc` is not on PATH";
    judge_with_node_alone().assert(0, &["1 passed the examples", skipped]);

    desk.write("reference.kt", "fun solution(n: Int) = n");
    desk.write("inputs.js", "const generate = n => [n]");
    judge_with_node_alone().assert(2, &["cannot run", "reference.kt", "is not on PATH"]);
}

#[test]
fn a_file_that_met_only_the_examples_is_told_how_to_get_more() {
    let Some(desk) = Desk::with("a.py", RIGHT) else {
        return;
    };
    desk.write("README.md", readme(9001, DOUBLE));
    desk.judge(&["a.py"]).assert(
        0,
        &[
            "2 of 2 examples passed",
            "nothing else was tried",
            "put `reference.py`",
        ],
    );
}

#[test]
fn columns_follow_the_files_names_and_floats_are_near_enough() {
    let Some(desk) = Desk::with(
        "swapped.py",
        "def solution(parts, whole): return whole / parts + 1e-7",
    ) else {
        return;
    };
    desk.write("renamed.py", "def solution(a, b): return a / b");
    desk.write("rough.py", "def solution(a, b): return round(a / b, 4)");
    desk.write("README.md", "## Examples\n\n| whole | parts | answer |\n|-|-|-|\n| 1 | 3 | 0.3333333 |\n| 6 | 2 | 3 |\n");
    let lines = desk
        .judge(&["swapped.py", "renamed.py", "rough.py", "--json"])
        .json();
    for (json, verdict) in lines.iter().zip(["accepted", "accepted", "wrong_answer"]) {
        assert_fields(json, &json!({"verdict": verdict, "cases": 2}));
    }
    assert_eq!(lines.len(), 3);
    assert_fields(
        &lines[0],
        &json!({"says": "matched by name, and passed as `parts, whole`"}),
    );

    let done = desk.judge(&["renamed.py", "--input", "1, 4", "--json"]);
    assert_fields(
        &done.assert(0, &[]).json()[0],
        &json!({"verdict": "unchecked", "expected": null, "actual": 0.25}),
    );
}
