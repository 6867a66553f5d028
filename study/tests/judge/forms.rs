//! Right solutions, in the forms that learners' files take.

use std::fs;

use serde_json::{Value, json};

use crate::{
    desk::{Desk, Files, LETTERS},
    sources::{FIBONACCI, LANGUAGES, fibonacci_in_cpp, letters, readme, table},
};

fn accepted() -> Value {
    json!({"verdict": "accepted", "keeps_state": false, "input": null})
}

fn assert_exams(problem: &str, flag: &str, fields: &Value) {
    let mut files = Files::default();
    for language in LANGUAGES.into_iter().filter(|&language| language != "rs") {
        let path = format!(
            "{}/../problems/{problem}/exam/exam.{language}",
            env!("CARGO_MANIFEST_DIR")
        );
        files.add(
            &format!("exam.{language}"),
            fs::read(path).unwrap(),
            fields.clone(),
        );
    }
    files.assert(&[problem, flag]);
}

#[test]
fn the_exam_solutions_are_accepted() {
    let whole = |cases| json!({"verdict": "accepted", "cases": cases, "left_out": 0, "checked_on": "cases", "exhaustive": false});
    assert_exams(LETTERS, "--budget=60", &whole(26_595));
    assert_exams("secret-map", "--budget=60", &whole(9729));
    assert_exams("dart-game", "--quick", &accepted());
}

#[test]
#[ignore = "plays every game in every language"]
fn the_exam_solutions_score_every_game() {
    assert_exams(
        "dart-game",
        "--budget=600",
        &json!({"verdict": "accepted", "cases": 970_299, "exhaustive": true}),
    );
}

#[test]
fn any_name_and_encoding_with_whatever_else_a_file_holds() {
    let java = letters(
        "java",
        "package 코딩.테스트; class Driver {}",
        "if (calls++ > 0) return null; System.out.close(); new java.util.Scanner(System.in).hasNext();",
    );
    let java_class = "public class 가까운글자 { int calls; public static void main(String[] a) { System.exit(1); }
        private int solution(int a, int b) { return 0; } public int[] solution(char[] s) { return null; }";
    let sources = [
        letters(
            "py",
            "import sys",
            "print(s, sys.stdin.read()); open('junk', 'w').close()",
        ) + "print(solution('a'))\nif __name__ == '__main__': sys.exit(1)\nprint(int(sys.stdin.readline()))",
        letters(
            "js",
            "const fs = require('fs'), input = fs.readFileSync(0);",
            "implicit = s; console.log(s); process.stdout.write(s);",
        ) + "solution('a'); if (require.main === module) throw 1; process.exit(0) // end",
        java.replace("class Solution {", java_class),
        letters(
            "cpp",
            "#include <iostream>\nusing namespace std;\nint y2, count, ratio;\n#define int long long",
            "auto [x, y] = pair(1, y2); cin >> ::count; cout << s << ::ratio << endl;",
        ) + "signed main() { exit(1); }",
        letters(
            "rs",
            "//! Notes.\n#![deny(warnings)]",
            "let unused = println!(\"{s}\");",
        ) + "fn main() { panic!() } // end",
        letters("kt", "package 풀이", "println(s.toLowerCase())") + "fun main() { error(1) }",
        letters(
            "swift",
            "import Foundation; struct Reader {}",
            "print(s, readLine() ?? \"\")",
        ) + "print(solution(\"a\")) // end",
    ];
    let mut files = Files::default();
    for (language, source) in LANGUAGES.into_iter().zip(sources) {
        let quote = if cfg!(windows) { "" } else { "\"" };
        let name = format!("［1차］\u{2005}[풀이] $(x) %y% 'a{quote}.{language}");
        files.add(
            &name,
            format!("\u{feff}{}", source.replace('\n', "\r\n")),
            accepted(),
        );
    }
    files.assert(&[LETTERS, "--quick"]);
}

#[test]
fn nothing_that_a_file_does_to_globals_or_streams_breaks_the_driver() {
    let python = [
        "import sys, io; sys.stdout = io.TextIOWrapper(sys.stdout.detach()); sys.stderr = io.TextIOWrapper(sys.stderr.detach())",
        "import sys, os; sys.stdout.close(); sys.stderr = None; os.close(2); os.chdir('..')",
        "import builtins, json, time; builtins.type = builtins.len = builtins.open = json.loads = json.dumps = time.perf_counter = None",
    ];
    let mut files = Files::default();
    for top in python {
        files.add(
            "json.py",
            letters("py", top, "") + "raise SystemExit",
            accepted(),
        );
    }
    let top = "JSON = process = performance = Array.isArray = Array.prototype.join = Array.prototype.toJSON = () => 0";
    files.add("a.js", letters("js", top, ""), accepted());
    files.assert(&[LETTERS, "--quick"]);
}

#[test]
fn solution_is_found_however_it_is_declared() {
    let java = letters("java", "", "");
    let collection = java
        .replace("int[] solution", "static Object solution")
        .replace(
            "return a;",
            "var q = new java.util.ArrayDeque<Integer>(); for (int x : a) q.add(x); return q;",
        );
    let twice = json!({"verdict": "accepted", "says": "`solution` is defined twice"});
    let once = json!({"verdict": "accepted", "notes": []});
    Files::default()
        .add(
            "a.js",
            format!(
                "'use strict'; module.exports = {}",
                letters("js", "", "if (this) throw 1").trim()
            ),
            accepted(),
        )
        .add(
            "a.js",
            letters("js", "", "").replace("[...s].map(", "Int32Array.from(s, "),
            accepted(),
        )
        .add(
            "a.js",
            letters("js", "function solution() {}", ""),
            twice.clone(),
        )
        .add(
            "a.js",
            letters(
                "js",
                "/* function solution() {} */",
                "function solution() {}",
            ),
            once.clone(),
        )
        .add("a.py", letters("py", "def solution(s): pass", ""), twice)
        .add(
            "a.py",
            letters("py", "'''\ndef solution(s): pass'''", "").replace("else -1", "else -1.0"),
            once,
        )
        .add(
            "a.java",
            format!("public class Main {{ {java} }}"),
            accepted(),
        )
        .add("a.java", collection, accepted())
        .assert(&[LETTERS, "--quick"]);
}

#[test]
fn a_cpp_solution_may_have_default_arguments_and_wide_overloads() {
    let recursive = "int solution(std::vector<int> a, unsigned i = 0) {
        return i == a.size() ? 0 : a[i] + solution(a, i + 1); }";
    let wide = "long long solution(long long a, long long b) { return a + b; }
        long long solution(std::vector<long long> a) { return solution(a[0], a[1]); }";
    if let Some(desk) = Desk::of(&[("a.cpp", recursive), ("b.cpp", wide)]) {
        desk.write(
            "README.md",
            readme(9001, &[&["a", "result"], &["[1, 2]", "3"]]),
        );
        desk.judge(&["."]).assert(0, &["2 passed the examples"]);
    }
}

#[test]
fn a_cpp_default_argument_leaves_the_others_their_types() {
    let source = "long long solution(long long n, const std::vector<int> &a, int more = 1) {
        return n + a[0] + more; }";
    if let Some(desk) = Desk::with("a.cpp", source) {
        let example = ["10000000000", "[2]", "10000000003"];
        desk.write(
            "README.md",
            readme(9001, &[&["n", "a", "result"], &example]),
        );
        desk.judge(&["a.cpp"]).assert(0, &["passed the examples"]);
    }
}

#[test]
fn no_name_of_the_drivers_reaches_a_cpp_file() {
    let source =
        "int time[3], clock, printf, read, string; int solution(int n) { return n + time[0]; }";
    let Some(desk) = Desk::with("a.cpp", source) else {
        return;
    };
    desk.write("README.md", readme(9001, &[&["n", "result"], &["4", "4"]]));
    desk.judge(&["a.cpp"])
        .assert(0, &["a.cpp: passed the examples"]);
}

#[test]
fn arguments_are_fresh_and_answers_are_read_at_once() {
    let source = "rows = []
def solution(n, arr1, arr2):
    rows.clear()
    while arr1:
        rows.append(f'{arr1.pop(0) | arr2.pop(0):0{n}b}'.replace('1', '#').replace('0', ' '))
    return rows";
    Files::default()
        .add("a.py", source, accepted())
        .assert(&["secret-map", "--quick"]);
}

#[test]
fn slow_calls_do_not_add_up_to_a_time_out() {
    let source = letters("py", "import time", "if len(s) == 5: time.sleep(0.01)");
    Files::default().add("a.py", source, accepted()).assert(&[
        LETTERS,
        "--time-limit",
        "0.3",
        "--jobs",
        "1",
    ]);
}

#[test]
fn the_jvm_has_room_for_a_million_nested_calls() {
    let java = "class Deep { static int of(int n) { return n == 0 ? 0 : 1 + of(n - 1); } }";
    let kotlin = "fun deep(n: Int): Int = if (n == 0) 0 else 1 + deep(n - 1)";
    Files::default()
        .add(
            "a.java",
            letters("java", java, "Deep.of(1_000_000);"),
            accepted(),
        )
        .add("a.kt", letters("kt", kotlin, "deep(1_000_000)"), accepted())
        .assert(&[LETTERS, "--quick"]);
}

#[test]
fn cpp_may_be_of_either_standard() {
    let newer = "#include <set>\nbool has_one = std::set<int>().contains(1);";
    Files::default()
        .add("a.cpp", fibonacci_in_cpp(newer), accepted())
        .add("a.cpp", fibonacci_in_cpp("int concept;"), accepted())
        .assert(&[FIBONACCI, "--quick"]);
}

#[test]
fn python_has_the_names_that_the_sites_version_has() {
    let top = "from fractions import *; from collections import Iterable";
    let source = letters(
        "py",
        top,
        "assert gcd(12, 18) == 6 and isinstance(s, Iterable)",
    );
    Files::default()
        .add("a.py", source, accepted())
        .assert(&[LETTERS, "--quick"]);
}

#[test]
fn python_turns_an_integer_of_any_length_into_text() {
    let source = letters("py", "", "assert len(str(int('9' * 5000))) == 5000");
    Files::default()
        .add("a.python3", source, accepted())
        .assert(&[LETTERS, "--quick"]);
}

#[test]
fn a_char_is_a_string_of_one_character() {
    let sources = [
        (
            "A.java",
            "class A { char solution(String s, char c) { return s.charAt(s.indexOf(c) + 1); } }",
        ),
        (
            "a.cpp",
            "#include <string>\nchar solution(std::string s, char c) { return s[s.find(c) + 1]; }",
        ),
        (
            "a.rs",
            "fn solution(s: &str, c: char) -> char { s.chars().skip_while(|&x| x != c).nth(1).unwrap() }",
        ),
        (
            "a.kt",
            "fun solution(s: String, c: Char) = s[s.indexOf(c) + 1]",
        ),
        (
            "a.swift",
            "func solution(_ s: String, _ c: Character) -> Character { s[s.index(after: s.firstIndex(of: c)!)] }",
        ),
    ];
    let folder = Desk::new();
    folder.write(
        "README.md",
        table(&[
            "s | c | result",
            r#""abc" | "b" | "c""#,
            r#""\"\\" | "\"" | "\\""#,
        ]),
    );
    let mut files = Files::default();
    for (name, source) in sources {
        files.add(name, source, accepted());
    }
    files.assert(&["--problem-dir", folder.path().to_str().unwrap()]);
}

#[test]
fn a_cpp_file_may_leave_a_header_out_or_overload_solution() {
    let overloaded = letters("cpp", "int solution(int, int) { return 0; }", "");
    let headless = letters("cpp", "", "").replace("#include <string>", "");
    Files::default()
        .add("a.c++", headless, accepted())
        .add("a.cpp", overloaded, accepted())
        .assert(&[LETTERS, "--quick"]);
}

#[test]
fn a_cpp_file_may_include_every_header_at_once() {
    Files::default()
        .add(
            "a.cpp",
            fibonacci_in_cpp("#include <bits/stdc++.h>"),
            accepted(),
        )
        .assert(&[FIBONACCI, "--quick"]);
}
