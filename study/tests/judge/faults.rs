//! Solutions that do not compile, crash, hang or take too much.

use std::{fs, thread, time::Duration};

use pretty_assertions::assert_eq;
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::json;

use crate::{Desk, LANGUAGES, LETTERS, assert_judged, letters};

/// Runs a statement in each language on one input in the middle of a batch.
#[track_caller]
fn assert_fault(verdict: &str, limit: &str, statements: [(&str, &str); 5]) {
    for (language, (statement, says)) in LANGUAGES.into_iter().zip(statements) {
        let body = match language {
            "py" => format!("if s == 'abcab':\n        {statement}"),
            "java" => format!("if (s.equals(\"abcab\")) {{\n{statement} }}"),
            _ => format!("if (s == \"abcab\") {{\n{statement} }}"),
        };
        let fields = json!({"verdict": verdict, "input": ["abcab"], "expected": [-1, -1, -1, 3, 3], "keeps_state": false});
        let args = ["nearest-same-letter", "--time-limit", limit];
        let source = letters(language, "", &body);
        if let Some(message) = assert_judged(&args, &format!("풀이.{language}"), source, &fields)
        {
            assert!(message.contains(says) && message.len() < 5000, "{message}");
            assert_no_driver(&message);
        }
    }
}

#[track_caller]
fn assert_no_driver(message: &str) {
    for word in ["driver", "Driver", "learner", "study", "reflect"] {
        assert!(!message.contains(word), "{message}");
    }
}

#[test]
fn an_exception_has_the_learners_file_and_line() {
    assert_fault(
        "runtime_error",
        "10",
        [
            ("s[9]", "\"풀이.py\", line 4"),
            ("null.x", "풀이.js:4"),
            ("s.charAt(9);", "풀이.java:4"),
            ("s.at(9);", "out_of_range"),
            ("s[9..].len();", "풀이.rs:4"),
        ],
    );
}

#[test]
fn an_exit() {
    assert_fault(
        "runtime_error",
        "10",
        [
            ("exit(0)", "SystemExit"),
            ("process.exit(0)", "exit status: 0"),
            ("System.exit(65);", "exit status: 65"),
            ("exit(0);", "exit status: 0"),
            ("std::process::exit(1)", "exit status: 1"),
        ],
    );
}

#[test]
fn a_stack_overflow() {
    assert_fault(
        "runtime_error",
        "10",
        [
            ("solution(s)", "RecursionError"),
            ("solution(s)", "call stack"),
            ("solution(s);", "StackOverflowError"),
            ("solution(s);", "stack overflow"),
            ("std::hint::black_box(solution(s));", "overflowed its stack"),
        ],
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_memory_hog() {
    assert_fault(
        "runtime_error",
        "60",
        [
            (
                "kept = [b'x' * 50_000_000 for _ in range(40)]",
                "MemoryError",
            ),
            (
                "Array.from(Array(40), () => Buffer.alloc(5e7, 1))",
                "allocation failed",
            ),
            (
                "long[][] kept = new long[40][6_000_000];",
                "OutOfMemoryError",
            ),
            (
                "static std::vector<std::string> kept(40, std::string(5e7, 'x'));",
                "bad_alloc",
            ),
            (
                "std::hint::black_box(vec![1_u8; 2_000_000_000]);",
                "memory allocation",
            ),
        ],
    );
}

#[test]
fn an_endless_print_flood() {
    let says = "within 1.5 s";
    assert_fault(
        "time_limit",
        "1.5",
        [
            ("while True: print(s)", says),
            ("for (;;) console.log(s)", says),
            ("for (;;) System.out.println(s);", says),
            ("for (;;) puts(s.c_str());", says),
            ("loop { eprintln!(\"{s}\") }", says),
        ],
    );
}

#[test]
fn a_compile_error_has_the_learners_file_and_line() {
    for language in LANGUAGES {
        let name = format!("풀이.{language}");
        let fields = json!({"verdict": "compile_error", "cases": 0, "input": null});
        if let Some(message) = assert_judged(LETTERS, &name, letters(language, "", "= =;"), &fields)
        {
            let (colon, comma) = (format!("{name}:3"), format!("{name}\", line 3"));
            assert!(
                message.contains(&colon) || message.contains(&comma),
                "{message}"
            );
            assert_no_driver(&message);
        }
        let misnamed = letters(language, "", "").replace("solution", "solve");
        if let Some(message) = assert_judged(LETTERS, &name, misnamed, &fields) {
            assert!(
                message.contains("has no") && message.contains("`solution`"),
                "{message}"
            );
            assert_no_driver(&message);
        }
    }
}

#[test]
fn parameters_of_the_wrong_type() {
    for (name, source) in [
        ("a.java", "class A { int solution(int n) { return n; } }"),
        ("a.cpp", "int solution(int n) { return n; }"),
        ("a.rs", "fn solution(s: &str, n: i32) -> i32 { n }"),
    ] {
        if let Some(message) =
            assert_judged(LETTERS, name, source, &json!({"verdict": "runtime_error"}))
        {
            assert!(message.contains("do not fit the arguments"), "{message}");
        }
    }
}

#[test]
fn a_fault_at_the_top_level_has_no_input() {
    let args = ["nearest-same-letter", "--time-limit", "0.5"];
    for (top, verdict) in [
        ("1 / 0", "runtime_error"),
        ("while True: pass", "time_limit"),
    ] {
        assert_judged(
            &args,
            "a.py",
            letters("py", top, ""),
            &json!({"verdict": verdict, "input": null}),
        );
    }
}

#[test]
fn a_crashing_example_does_not_hide_a_smaller_failure() {
    let source = letters("py", "", "assert len(s) < 6\n    if s == 'aba': return []");
    let fields = json!({"verdict": "wrong_answer", "input": ["aba"], "mistake": null});
    assert_judged(LETTERS, "a.py", source, &fields);
}

#[test]
#[ignore = "takes the judge's whole minute"]
fn a_slow_solution_is_sampled_when_the_minute_runs_out() {
    let source = letters(
        "py",
        "import time",
        "time.sleep(0.05)\n    if len(s) == 2000: return []",
    );
    let fields = json!({"verdict": "wrong_answer", "out_of_time": true, "exhaustive": false});
    assert_judged(LETTERS, "a.py", source, &fields);
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_outlives_a_time_out_or_an_interrupt() {
    let source = "import os, subprocess
def solution(s):
    children = [subprocess.Popen(['sleep', '600'], start_new_session=new) for new in (False, True)]
    with open(os.environ['PIDS'], 'a') as file:
        print(os.getpid(), *(child.pid for child in children), file=file)
    while True: pass";
    for (limit, signal, status) in [
        ("1", None, 1),
        ("60", Some(Signal::INT), 130),
        ("60", Some(Signal::TERM), 130),
    ] {
        let Some(desk) = Desk::with("a.py", source) else {
            return;
        };
        let pids = || fs::read_to_string(desk.path().join("pids")).unwrap_or_default();
        let mut command = desk.command(&["dart-game", "a.py", "--time-limit", limit]);
        let command = command
            .env("PIDS", desk.path().join("pids"))
            .stdout(std::process::Stdio::null());
        let mut judge = command.spawn().unwrap();
        while pids().is_empty() && judge.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(20));
        }
        if let Some(signal) = signal {
            kill_process(Pid::from_child(&judge), signal).unwrap();
        }
        assert_eq!(
            (judge.wait().unwrap().code(), desk.count("tmp")),
            (Some(status), 0)
        );
        assert!(!pids().is_empty());
        for pid in pids().split_whitespace() {
            assert!(test_kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap()).is_err());
        }
    }
}
