//! `compare` with files: everything but the times themselves.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::{
    desk::{Desk, LETTERS, is_tested},
    sources::{letters, readme, table},
};

#[test]
fn files_that_are_wrong_or_keep_state_are_listed_and_not_timed() {
    let Some(desk) = Desk::with("group/one/a.py", letters("py", "", "")) else {
        return;
    };
    desk.write(
        "group/two/a.py",
        letters("py", "", "if s == 'foobar': return []"),
    );
    desk.write(
        "group/three/a.py",
        letters(
            "py",
            "seen = []",
            "seen.append(s)\n    if seen[1:]: return []",
        ),
    );
    // The examples pass, so only the timing can find this out.
    desk.write(
        "group/four/a.py",
        letters("py", "", "if len(s) == 1000: return []"),
    );
    let files = ["one", "two", "three", "four"].map(|member| format!("group/{member}/a.py"));
    let done = desk.finish(
        desk.command(&["compare", LETTERS, "--quick", "--budget", "0.1"])
            .args(files),
    );
    done.assert(
        1,
        &[
            "one/a.py",
            "exam.py",
            "last-seen",
            "two/a.py was not timed: wrong answer",
            "three/a.py was not timed: it keeps state",
            "four/a.py was not timed: wrong answer",
        ],
    );
    assert!(
        done.out
            .lines()
            .all(|line| textwrap::core::display_width(line) <= 80)
    );
    assert_eq!(done.out.matches("growth\n").count(), 3);
}

#[test]
fn a_failure_in_the_warm_up_is_judged_and_reaches_the_markdown() {
    let wrong_when_long = letters("js", "", "if (s.length === 1000) return [];");
    let Some(desk) = Desk::with("a.js", wrong_when_long) else {
        return;
    };
    let flags = ["--quick", "--budget", "0.1", "--markdown"];
    let done = desk.finish(desk.command(&["compare", LETTERS, "a.js"]).args(flags));
    done.assert(
        1,
        &[
            "| `a.js` | ❌ wrong answer |",
            "❌ wrong answer: <code>a.js</code>",
        ],
    );
    assert!(!done.out.contains("passed the examples |"), "{}", done.out);
}

/// The problem is to add up some numbers. Unlike JavaScript, Python is timed without a warm-up.
fn sums(generator: &str) -> Option<Desk> {
    let sum = "def solution(numbers): return sum(numbers)";
    Desk::of(&[
        (
            "README.md",
            &readme(9003, &[&["numbers", "result"], &["[1, 2, 4]", "7"]]),
        ),
        ("inputs.py", &format!("def generate(n): return {generator}")),
        ("reference.py", sum),
        ("right.py", sum),
    ])
}

#[test]
fn a_folders_files_are_timed_on_its_generated_sizes() {
    let Some(desk) = sums("[[1] * n] if n in (1, 10, 100, 1000) else None") else {
        return;
    };
    let plot = desk.temporary.path().with_extension("svg");
    let done = desk.finish(
        desk.command(&["compare", ".", "--budget", "0.1", "--plot"])
            .arg(&plot),
    );
    done.assert(0, &["9003 · 연습 · generated", "reference.py", "growth"]);
    assert!(fs::read_to_string(&plot).unwrap().contains("right.py"));
    fs::remove_file(plot).unwrap();

    fs::remove_file(desk.path().join("inputs.py")).unwrap();
    desk.finish(&mut desk.command(&["compare", "right.py"]))
        .assert(2, &["nothing to time the files on"]);
}

#[test]
fn a_doubt_about_one_file_leaves_the_others_ranked() {
    let Some(desk) = sums("[[10**10]] if n == 1 else None") else {
        return;
    };
    if is_tested("java") {
        desk.write("A.java", "class A { int solution(int[] a) { return 7; } }");
        desk.finish(&mut desk.command(&["compare", ".", "--quick", "--budget", "0.1"]))
            .assert(
                2,
                &["right.py", "Times are medians", "does not fit an `int`"],
            );
    }
}

/// The figures of a folder whose problem is the nth Fibonacci number, modulo 1000.
fn fibonacci(files: &[(&str, &str)]) -> Option<Value> {
    let desk = Desk::of(files)?;
    desk.write("README.md", table(&["n | result", "3 | 2", "10 | 55"]));
    desk.write(
        "inputs.py",
        "def generate(n): return [n] if n in (1000, 100000) else None",
    );
    desk.write("reference.py", LOOP);
    let done = desk.finish(&mut desk.command(&["compare", ".", "--json", "--budget", "0.1"]));
    done.assert(0, &[]).json().pop()
}

const LOOP: &str = "def solution(n):
    a, b = 0, 1
    for _ in range(n): a, b = b, (a + b) % 1000
    return a";

fn ranked(json: &Value) -> Vec<String> {
    let results = json["workloads"][0]["results"].as_array().unwrap();
    results
        .iter()
        .map(|result| result["approach"].as_str().unwrap()[2..].to_owned())
        .filter(|name| name != "reference.py")
        .collect()
}

#[test]
fn a_slower_file_ranks_slower() {
    // A sleep is never shorter than asked, and is a hundred times the loop's work.
    let sleeps = |seconds| {
        LOOP.replace(
            "return a",
            &format!("__import__('time').sleep({seconds}); return a"),
        )
    };
    if let Some(json) = fibonacci(&[
        ("a.py", &sleeps(0.15)),
        ("b.py", LOOP),
        ("c.py", &sleeps(0.02)),
    ]) {
        assert_eq!(ranked(&json), ["b.py", "c.py", "a.py"]);
    }
}

#[test]
fn a_file_that_remembers_its_answers_is_not_ranked() {
    let remembers = "F = [0, 1]
def solution(n):
    while len(F) <= n: F.append((F[-1] + F[-2]) % 1000)
    return F[n]";
    if let Some(json) = fibonacci(&[("loop.py", LOOP), ("table.py", remembers)]) {
        assert_eq!(ranked(&json), ["loop.py"]);
        assert_eq!(json["rejected"][0]["keeps_state"], true);
    }
}
