//! Solutions that do not compile, crash, hang or take too much.

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{
    desk::{Files, LETTERS, assert_fields},
    skips::tested,
    sources::{LANGUAGES, letters, on},
};

/// For each language: an exception, an exit, a stack overflow and a memory hog,
/// each with what the learner must be told.
const FAULTS: [[(&str, &str); 4]; 7] = [
    [
        ("next(iter([]))", "\"풀이.py\", line 4"),
        ("exit(0)", "SystemExit"),
        ("solution(s)", "RecursionError"),
        ("kept = b'x' * 2_000_000_000", "MemoryError"),
    ],
    [
        ("null.x", "풀이.js:4"),
        ("process.exit(0)", "exit status: 0"),
        ("solution(s)", "call stack"),
        ("Buffer.alloc(2e9, 1)", "allocation failed"),
    ],
    [
        ("s.charAt(9);", "풀이.java:4"),
        ("System.exit(65);", "exit status: 65"),
        ("solution(s);", "StackOverflowError"),
        ("long[] kept = new long[250_000_000];", "OutOfMemoryError"),
    ],
    [
        ("s.at(9);", "out_of_range"),
        ("exit(0);", "exit status: 0"),
        ("solution(s);", "stack overflow"),
        ("static std::string kept(2e9, 'x');", "bad_alloc"),
    ],
    [
        ("s[9..].len();", "풀이.rs:4"),
        ("std::process::exit(1)", "exit status: 1"),
        ("std::hint::black_box(solution(s));", "overflowed its stack"),
        (
            "std::hint::black_box(vec![1_u8; 2_000_000_000]);",
            "memory allocation",
        ),
    ],
    [
        ("s[9]", "풀이.kt:4"),
        ("System.exit(3)", "exit status: 3"),
        ("solution(s)", "StackOverflowError"),
        ("LongArray(250_000_000)", "OutOfMemoryError"),
    ],
    [
        ("print(Array(s)[9])", "out of range"),
        ("exit(3)", "exit status: 3"),
        ("return solution(s) + [1]", "stack overflow"),
        (
            "return [Int](repeating: 1, count: 250_000_000)",
            "too much memory",
        ),
    ],
];

#[test]
fn each_kind_of_crash_is_told_in_the_learners_terms() {
    // Only Linux limits every language's memory.
    let inputs = &["a", "b", "c", "d"][..if cfg!(target_os = "linux") { 4 } else { 3 }];
    for (language, faults) in tested(FAULTS) {
        let body: String = inputs
            .iter()
            .zip(faults)
            .map(|(input, fault)| on(language, input, fault.0))
            .collect();
        let top = match language {
            "cpp" => "#include <cstdlib>",
            "swift" => "import Foundation",
            _ => "",
        };
        let mut args = vec![LETTERS];
        args.extend(inputs.iter().flat_map(|input| ["--input", input]));
        let (name, fields) = (
            format!("풀이.{language}"),
            json!({"verdict": "runtime_error"}),
        );
        for json in Files::default()
            .add(&name, letters(language, top, &body), fields)
            .assert(&args)
        {
            let calls = json["calls"].as_array().unwrap();
            assert_eq!(calls.len(), inputs.len());
            for (call, (_, says)) in calls.iter().zip(faults) {
                assert_fields(call, &json!({"says": says}));
            }
        }
    }
}

#[test]
fn an_endless_print_flood_in_a_batch_is_blamed_on_its_own_call() {
    // Under Wine, a JVM needs most of the 3 s that a start is allowed.
    let limit = if cfg!(windows) { "2.5" } else { "0.2" };
    let loops = [
        "while True: print(s)",
        "for (;;) console.log(s)",
        "for (;;) System.out.println(s);",
        "for (;;) puts(s.c_str());",
        "loop { eprintln!(\"{s}\") }",
        "while (true) println(s)",
        "while true { print(s) }",
    ];
    let mut files = Files::default();
    for (language, statement) in LANGUAGES.into_iter().zip(loops) {
        let top = if language == "cpp" {
            "#include <cstdio>"
        } else {
            ""
        };
        let fields = json!({"verdict": "time_limit", "input": ["abcab"], "expected": [-1, -1, -1, 3, 3], "says": format!("within {limit} s")});
        files.add(
            &format!("a.{language}"),
            letters(language, top, &on(language, "abcab", statement)),
            fields,
        );
    }
    let late = letters(
        "py",
        "import time",
        &on("py", "abcab", &format!("time.sleep({limit} + 0.03)")),
    );
    files.add(
        "late.py",
        late,
        json!({"verdict": "time_limit", "input": ["abcab"]}),
    );
    files.assert(&[LETTERS, "--time-limit", limit]);
}

#[test]
fn what_does_not_compile_or_fit_names_the_learners_file() {
    let mut files = Files::default();
    for language in LANGUAGES {
        let name = format!("풀이.{language}");
        let place = if language == "py" {
            format!("{name}\", line 3")
        } else {
            format!("{name}:3")
        };
        let fields = json!({"verdict": "compile_error", "cases": 0, "input": null, "says": place});
        files.add(&name, letters(language, "", "= =;"), fields);
        let fields = json!({"verdict": "compile_error", "says": "has no"});
        files.add(
            &name,
            letters(language, "", "").replace("solution", "solve"),
            fields,
        );
    }
    for (name, source) in [
        ("a.java", "class A { int solution(int n) { return n; } }"),
        ("a.cpp", "int solution(int n) { return n; }"),
        ("a.rs", "fn solution(s: &str, n: i32) -> i32 { n }"),
        ("a.swift", "func solution(_ n: Int) -> Int { n }"),
    ] {
        files.add(
            name,
            source,
            json!({"verdict": "runtime_error", "says": "do not fit the arguments"}),
        );
    }
    files.add(
        "a.js",
        letters("js", "", "\u{200b}"),
        json!({"verdict": "compile_error", "says": "\\u{200b}"}),
    );
    files.assert(&[LETTERS, "--quick"]);
}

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
fn a_crash_in_freeing_the_answer_counts_for_its_call() {
    let source =
        "int *volatile nowhere; struct Answer : std::vector<int> { ~Answer() { *nowhere = 1; } };
        Answer solution(std::string s) { return {}; }";
    let fields = json!({"verdict": "runtime_error", "keeps_state": false});
    Files::default()
        .add(
            "a.cpp",
            format!("#include <string>\n#include <vector>\n{source}"),
            fields,
        )
        .assert(&[LETTERS, "--quick"]);
}

#[test]
fn a_hint_comes_only_with_a_rejection() {
    let garbled = |body| {
        encoding_rs::EUC_KR
            .encode(&letters("py", "# 풀이", body))
            .0
            .into_owned()
    };
    let no_return = letters("cpp", "", "").replace("return a;", "if (s.empty()) return a;");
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
        .add(
            "a.cpp",
            no_return.replace("a.push_back(", "a.push_back(1 + "),
            json!({"says": "-Wreturn-type"}),
        )
        .assert(&[LETTERS, "--quick", "--time-limit", "1"]);
}
