//! Files in each language that do not compile, crash, hang or return the wrong type.

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{
    desk::{Desk, Files, LETTERS, assert_fields},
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
                // Wine runs out of stack itself while it reports this, and loses the crash code.
                let is_lost = cfg!(windows) && language == "cpp" && says == "stack overflow";
                let says = if is_lost { "The process ended" } else { says };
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
        // A broken C++ file is compiled in several ways, which is quicker without headers.
        let with_third_line = |line: &str| match language {
            "cpp" => format!("int solution(int n) {{\n\n{line} return n; }}"),
            _ => letters(language, "", line),
        };
        let place = if language == "py" {
            format!("{name}\", line 3")
        } else {
            format!("{name}:3")
        };
        let fields = json!({"verdict": "compile_error", "cases": 0, "input": null, "says": place});
        files.add(&name, with_third_line("= =;"), fields);
        let fields = json!({"verdict": "compile_error", "says": "has no"});
        files.add(
            &name,
            with_third_line("").replace("solution", "solve"),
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
fn the_failing_calls_prints_are_shown_even_after_a_crash() {
    let prints = [
        ("print('loading')", "print('봄', s, end=''); 1 / 0"),
        ("console.log('loading')", "console.error('봄', s); null.x;"),
        ("", "System.out.print(\"봄 \" + s); s.charAt(9);"),
        (
            "#include <iostream>",
            "std::ios::sync_with_stdio(false); std::cout << \"봄 \" << s; s.at(9);",
        ),
        ("", "print!(\"봄 {s}\"); s[9..].len();"),
        ("", "print(\"봄 $s\"); s[9]"),
        (
            "print(\"loading\")",
            "print(\"봄\", s, terminator: \"\"); print(Array(s)[9])",
        ),
    ];
    let (desk, mut names) = (Desk::new(), Vec::new());
    for (language, (top, body)) in tested(prints) {
        let name = format!("a.{language}");
        desk.write(&name, letters(language, top, body));
        names.push(name);
    }
    assert!(!names.is_empty());
    let done = desk.finish(desk.command(&["judge", LETTERS, "--quick"]).args(&names));
    done.assert(1, &["runtime error"]);
    assert_eq!(
        done.out.matches("\nIt printed:\n  봄 banana\n\n").count(),
        names.len(),
        "{}",
        done.out
    );
}

#[test]
fn a_wrong_type_says_so() {
    let mut files = Files::default();
    for (name, source, got) in [
        (
            "a.py",
            "def solution(s): pass",
            "Wrong type: expected an array, got `None`",
        ),
        ("a.py", "def solution(s): return {-1}", "got `set {-1}`"),
        ("a.js", "function solution(s) {}", "got `undefined`"),
        (
            "a.js",
            "const solution = s => [-1, , 1]",
            "at [1]: expected an integer, got `undefined`",
        ),
        (
            "a.js",
            "const solution = s => ['-1']",
            "at [0]: expected an integer, got a string",
        ),
        (
            "a.java",
            "class A { int[] solution(String s) { return null; } }",
            "got null",
        ),
        (
            "a.cpp",
            "#include <string>\nbool solution(std::string) { return true; }",
            "got a boolean",
        ),
        (
            "a.rs",
            "fn solution(s: &str) -> String { s.into() }",
            "got a string",
        ),
        (
            "a.swift",
            "func solution(_ s: String) -> Set<Int> { [1] }",
            "got `[1]`",
        ),
    ] {
        files.add(
            name,
            source,
            json!({"verdict": "wrong_answer", "says": got}),
        );
    }
    files.assert(&[LETTERS, "--input", "abc"]);
}
