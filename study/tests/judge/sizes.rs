//! How far up a folder's sizes go, and what is said of where they end.

use serde_json::json;

use crate::{
    desk::{Desk, assert_fields},
    sources::table,
};

/// The problem is to return n, and `a.py` is wrong where `is_wrong` holds.
fn echo(generator: &str, is_wrong: &str) -> Option<Desk> {
    Desk::of(&[
        ("README.md", &table(&["n | result", "1 | 1"])),
        ("reference.py", "def solution(n): return n"),
        ("inputs.py", &format!("def generate(n): return {generator}")),
        ("a.py", &format!("def solution(n): return n + ({is_wrong})")),
    ])
}

#[test]
fn the_sizes_go_up_to_the_generators_own_limit() {
    for (generator, is_wrong, input) in [
        ("[n] if n <= 19 else None", "n > 12", 13),
        ("[n] if n in (1, 2, 30, 44) else None", "n > 20", 44),
        ("[n] if n % 2 and n < 10**5 else None", "n > 999", 99_999),
        (
            "[n] if n == 10**6 or 2**30 < n < 2**31 else None",
            "n > 10**6",
            i32::MAX,
        ),
    ] {
        if let Some(desk) = echo(generator, is_wrong) {
            let done = desk.judge(&["a.py", "--json"]);
            assert_fields(
                &done.assert(1, &[]).json()[0],
                &json!({"input": [input], "notes": []}),
            );
        }
    }
}

#[test]
fn sizes_or_inputs_that_were_not_tried_are_told() {
    if let Some(desk) = echo("[n] if n >= 10**6 else None", "n > 10**6") {
        desk.judge(&["a.py"])
            .assert(0, &["no limit to them was found"]);
    }
    let slow = "__import__('time').sleep(0.01) or [1] if n == 1 else None";
    if let Some(desk) = echo(slow, "0") {
        desk.judge(&["a.py"]).assert(0, &["From n = 1 on"]);
    }
}

#[test]
fn a_generator_that_ends_by_itself_is_not_said_to_be_too_large() {
    let Some(desk) = Desk::of(&[
        ("README.md", &table(&["s | result", r#""a" | 1"#])),
        ("reference.py", "def solution(s): return len(s)"),
        (
            "inputs.py",
            "def generate(n): return ['a' * 9 ** (n - 8)] if n in (11, 12) else None",
        ),
        ("a.py", "def solution(s): return len(s)"),
    ]) else {
        return;
    };
    let done = desk.judge(&["a.py"]);
    assert!(
        !done.assert(0, &["up to n = 12."]).out.contains("16 MiB"),
        "{}",
        done.out
    );
}

#[test]
fn what_was_found_below_stands_when_the_reference_gives_out() {
    let Some(desk) = Desk::of(&[
        ("README.md", &table(&["a | result", "[1,2] | 3"])),
        (
            "reference.py",
            "def solution(a): return a[0] + solution(a[1:]) if a else 0",
        ),
        (
            "inputs.py",
            "def generate(n): return [[1] * n] if n in (2, 500, 1000, 2000) else None",
        ),
        ("a.py", "def solution(a): return sum(set(a))"),
    ]) else {
        return;
    };
    let says = [
        "[1, 1] expected 2",
        "up to n = 500",
        "the reference fails at n = 1,000, with `RecursionError",
    ];
    desk.judge(&["a.py"]).assert(1, &says);
}
