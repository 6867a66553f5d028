//! Solutions that crash, hang or take too much, where any language would do.

use serde_json::json;

use crate::{
    desk::{Files, LETTERS},
    sources::letters,
};

#[test]
fn a_fault_at_the_top_level_has_no_input() {
    let failed = |says| json!({"verdict": "runtime_error", "input": null, "says": says});
    Files::default()
        .add(
            "a.py",
            letters("py", "import sys; read = sys.stdin.readline", "") + "1 / 0",
            failed("ZeroDivisionError"),
        )
        .add(
            "a.py",
            letters("py", "first = input()", ""),
            failed("Standard input is empty"),
        )
        .add(
            "a.js",
            "require('fs').readFileSync(0).x.y; const solution = s => s",
            failed("move it to the end of the file"),
        )
        .assert(&[LETTERS, "--quick"]);
}

#[test]
fn an_endless_top_level_is_told_the_limit_that_applied() {
    let fields = json!({"verdict": "time_limit", "input": null, "says": "within 3.1 s"});
    let source = letters("py", "import time; time.sleep(99)", "");
    Files::default()
        .add("a.py", source, fields)
        .assert(&[LETTERS, "--time-limit", "0.1"]);
}

#[test]
fn a_crash_neither_hides_a_smaller_failure_nor_goes_to_another_call() {
    let wrong_first = letters("py", "", "assert len(s) < 6\n    if s == 'aba': return []");
    let slow_start = letters(
        "py",
        "import time; cold = [0.15]",
        "time.sleep(cold.pop()) if cold else None\n    assert s != 'abcab'",
    );
    Files::default()
        .add(
            "a.py",
            wrong_first,
            json!({"verdict": "wrong_answer", "input": ["aba"], "mistake": null}),
        )
        .add(
            "a.py",
            slow_start,
            json!({"verdict": "runtime_error", "input": ["abcab"], "keeps_state": false}),
        )
        .assert(&[LETTERS, "--time-limit", "2"]);
}

#[test]
fn an_answer_past_the_limit_ends_the_search() {
    let fields = json!({"verdict": "wrong_answer", "cases": 1, "says": "longer than 16 MiB"});
    Files::default()
        .add("a.py", "def solution(n): return 'a' * 20_000_000", fields)
        .assert(&["12945"]);
}

#[test]
fn a_hard_crash_among_a_million_calls_is_found() {
    let source = include_str!("../../../problems/dart-game/exam/exam.py").replace("\r\n", "\n");
    let source = source.replace(
        "    points = 0\n    for",
        "    if dart_result == '9T9T8T': __import__('os')._exit(7)\n    points = 0\n    for",
    );
    let fields = json!({"verdict": "runtime_error", "input": ["9T9T8T"], "says": "exit status: 7"});
    Files::default()
        .add("a.py", source, fields)
        .assert(&["dart-game"]);
}

#[test]
fn a_hint_comes_only_with_a_rejection() {
    let garbled = |body| {
        encoding_rs::EUC_KR
            .encode(&letters("py", "# 풀이", body))
            .0
            .into_owned()
    };
    Files::default()
        .add(
            "a.py",
            garbled(""),
            json!({"verdict": "accepted", "notes": []}),
        )
        .add(
            "a.py",
            garbled("if '가' == '나': return []"),
            json!({"verdict": "wrong_answer", "says": "not UTF-8"}),
        )
        .assert(&[LETTERS, "--quick", "--time-limit", "1"]);
}
