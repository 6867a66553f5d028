//! A table, a reference or a generator that cannot be read exactly is never the
//! learner's fault.

use serde_json::json;

use crate::{
    desk::{Desk, assert_fields},
    sources::table,
};

const SUM: &str = "def solution(a): return sum(a)";
const DIGITS: &str = "from random import randint
def generate(n): return [[randint(0, 9) for _ in range(n)]] if n in (1, 2, 3, 7) else None";

/// Judges `a.py` beside a table and the other files.
#[track_caller]
fn assert_judged(rows: &[&str], files: &[(&str, &str)], status: i32, phrases: &[&str]) {
    if let Some(desk) = Desk::of(files) {
        desk.write("README.md", table(rows));
        desk.judge(&[files[0].0]).assert(status, phrases);
    }
}

#[test]
fn a_cell_that_is_json_is_not_read_as_markdown() {
    let rows = [
        "s | result",
        r#""[](){}" | 6"#,
        r#""<a>b" | 4"#,
        r#""<><??>" | 6"#,
        r#""a\\b" | 3"#,
    ];
    assert_judged(
        &rows,
        &[("a.py", "def solution(s): return len(s)")],
        0,
        &["4 of 4 examples passed"],
    );
}

#[test]
fn a_cell_that_has_no_heading_is_not_dropped() {
    let rows = ["a | result", "[1] | 2 | 3"];
    assert_judged(&rows, &[("a.py", SUM)], 2, &["differ in length"]);
}

#[test]
fn an_odd_cell_among_numbers_is_named() {
    let double = [("a.py", "def solution(n): return 2 * n")];
    assert_judged(
        &["a | result", "[1,2] | 3 (1+2)", "[4] | 4"],
        &[("a.py", SUM)],
        2,
        &["its cell `3 (1+2)`"],
    );
    assert_judged(
        &["n | result", "1 | 2", "2 | 4", "... | ..."],
        &double,
        2,
        &["its cell `...`"],
    );
    assert_judged(
        &["n | result", "\u{2212}3 | \u{2212}6", "4 | 8"],
        &double,
        0,
        &["2 of 2 examples passed"],
    );
}

#[test]
fn a_column_that_is_no_argument_is_left_out_or_named() {
    let passed = ["2 of 2 examples passed"];
    assert_judged(
        &["case | a | result", "1 | [1] | 1", "2 | [1,2] | 3"],
        &[("a.py", SUM)],
        0,
        &passed,
    );
    assert_judged(
        &["a | result | note", "[1] | 1 | one", "[1,2] | 3 | two"],
        &[("a.py", SUM)],
        0,
        &passed,
    );
    for file in [
        ("a.py", SUM),
        (
            "a.js",
            "function solution(a) { return a.reduce((x, y) => x + y) }",
        ),
    ] {
        assert_judged(
            &["level | a | result", "1 | [1] | 1"],
            &[file],
            2,
            &["whose columns `level, a`"],
        );
    }
}

#[test]
fn javascript_is_not_blamed_for_a_column_too_few() {
    // `no` is read as a label, and here it is an argument.
    assert_judged(
        &["no | k | result", "2 | 3 | 5"],
        &[("a.js", "function solution(no, k) { return no + k }")],
        2,
        &["whose columns `k`"],
    );
}

#[test]
fn a_reference_that_ignores_a_column_does_not_vouch_for_it() {
    let reference = "function solution(a) { return a.reduce((x, y) => x + y) }";
    assert_judged(
        &["a | level | result", "[1,2] | 7 | 3"],
        &[("a.py", SUM), ("reference.js", reference)],
        2,
        &["whose columns `a, level`"],
    );
}

#[test]
fn every_table_of_examples_is_read_or_told() {
    let Some(desk) = Desk::with("a.py", "def solution(a): return 3") else {
        return;
    };
    let first =
        table(&["a | result", "[1,2] | 3"]).replace("Examples\n", "Examples\n\n### Example 1\n");
    desk.write(
        "README.md",
        format!("{first}\n### Example 2\n\n| a | result |\n|-|-|\n| [5] | 5 |\n"),
    );
    desk.judge(&["a.py"]).assert(1, &["[5] expected 5"]);
    desk.write(
        "README.md",
        format!("{first}\n### Example 2\n\n| b | result |\n|-|-|\n| [5] | 5 |\n"),
    );
    desk.judge(&["a.py"])
        .assert(0, &["1 more table that may hold examples"]);
}

#[test]
fn types_are_not_settled_by_the_examples_alone() {
    let mean = [
        ("a.py", "def solution(a): return sum(x / len(a) for x in a)"),
        ("reference.py", "def solution(a): return sum(a) / len(a)"),
        ("inputs.py", DIGITS),
    ];
    assert_judged(
        &["a | result", "[1,3] | 2", "[5] | 5"],
        &mean,
        0,
        &["accepted on", "compared as floating-point"],
    );

    let length = "def solution(a, b): return len(a + b)";
    let words = "def generate(n): return [['x'] * n, ['y']] if n < 3 else None";
    let files = [
        ("a.py", length),
        ("reference.py", length),
        ("inputs.py", words),
    ];
    assert_judged(
        &["a | b | result", r#"["x"] | [] | 1"#],
        &files,
        0,
        &["accepted on 3 cases"],
    );
}

#[test]
fn a_reference_or_generator_of_the_wrong_type_is_named() {
    let rows = ["a | result", "[1,2] | 3"];
    for (reference, generator, says) in [
        (
            "def solution(a): return sum(a) or '0'",
            DIGITS,
            "reference.py fails on the input [0] By the example table, its answer should be an integer",
        ),
        (
            "def solution(a): return {sum(a)}",
            DIGITS,
            "whose answer is 3 and not the set {3}.",
        ),
        (
            SUM,
            "def generate(n): return {n}",
            "and returned the set {1}.",
        ),
        (
            SUM,
            "def generate(n): return [range(n)]",
            "should be an array, not `range(0, 1)`",
        ),
        (
            SUM,
            "def generate(n): yield [[n]]",
            "and returned <generator object",
        ),
    ] {
        assert_judged(
            &rows,
            &[
                ("a.py", SUM),
                ("reference.py", reference),
                ("inputs.py", generator),
            ],
            2,
            &[says],
        );
    }
}

#[test]
fn an_input_that_does_not_fit_the_signature_is_no_runtime_error() {
    let reference = ("reference.py", "def solution(n): return n % 2");
    let generator = (
        "inputs.py",
        "def generate(n): return [10**n] if n in (1, 9, 10) else None",
    );
    for file in [
        (
            "A.java",
            "class Solution { int solution(int n) { return n % 2; } }",
        ),
        ("a.cpp", "int solution(int n) { return n % 2; }"),
    ] {
        let says = ["10000000000 does not fit an `int`", "Either the generator"];
        assert_judged(
            &["n | result", "3 | 1"],
            &[file, reference, generator],
            2,
            &says,
        );
    }
}

#[test]
fn an_integer_past_64_bits_is_never_rounded() {
    let Some(desk) = Desk::of(&[
        ("README.md", &table(&["n | result", "3 | 6"])),
        (
            "a.py",
            "import math\ndef solution(n): return math.factorial(n) + (n > 20)",
        ),
        (
            "reference.py",
            "import math\ndef solution(n): return math.factorial(n)",
        ),
        (
            "inputs.py",
            "def generate(n): return [n] if n in (3, 50) else None",
        ),
    ]) else {
        return;
    };
    for args in [&["a.py"][..], &["a.py", "--input", "50"]] {
        desk.judge(args).assert(
            2,
            &[
                "reference.py fails on the input 50",
                "does not fit in 64 bits",
            ],
        );
    }
}

#[test]
fn javascript_past_2_to_the_53_is_no_reference_and_gets_a_hint() {
    let (lossy, exact) = (
        "const solution = n => 3 ** n",
        "def solution(n): return 3 ** n",
    );
    let rows = ["n | result", "2 | 9"];
    let generator = (
        "inputs.py",
        "def generate(n): return [39] if n == 1 else None",
    );
    assert_judged(
        &rows,
        &[("a.py", exact), ("reference.js", lossy), generator],
        2,
        &["reference.js pass 2^53"],
    );
    assert_judged(
        &rows,
        &[("a.js", lossy), ("reference.py", exact), generator],
        1,
        &["passes 2^53"],
    );
    let big = "const solution = n => 3n ** BigInt(n)";
    assert_judged(
        &rows,
        &[("a.py", exact), ("reference.js", big), generator],
        0,
        &["accepted on 2 cases"],
    );
}

#[test]
fn given_inputs_that_nothing_can_check_are_not_said_to_pass() {
    let Some(desk) = Desk::of(&[
        ("README.md", &table(&["a | result", "[1] | 1", "[2] | 2"])),
        ("a.py", SUM),
    ]) else {
        return;
    };
    let args = ["a.py", "--input", "[1]", "--input", "[7]", "--input", "[2]"];
    desk.judge(&args)
        .assert(0, &["a.py: unchecked", "2 passed, 0 failed, 1 unchecked"]);
    let done = desk.judge(&[&args[..], &["--json"]].concat());
    assert_fields(
        &done.json()[0],
        &json!({"verdict": "unchecked", "cases": 3}),
    );
}
