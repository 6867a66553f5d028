//! Right solutions in Python, JavaScript and Java, in the forms that learners' files take.

use serde_json::json;

use crate::{
    desk::{Files, LETTERS, accepted},
    sources::letters,
};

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
