//! Problems as folders with a reference and a generator.

use std::fs;

use serde_json::json;

use crate::{
    desk::{Desk, assert_fields, is_tested},
    sources::readme,
};

/// The problem is to add up some numbers.
fn sums(reference: &str, generator: &str) -> Option<Desk> {
    let desk = Desk::with("reference.js", reference)?;
    desk.write(
        "README.md",
        readme(9003, &[&["numbers", "result"], &["[1, 2, 4]", "7"]]),
    );
    desk.write("inputs.js", generator);
    desk.write("right.js", SUM);
    Some(desk)
}

const SUM: &str = "const solution = numbers => numbers.reduce((a, b) => a + b, 0)";
/// Two inputs of each size, up to 3.
const TINY: &str =
    "let calls = 0; const generate = n => n > 3 ? null : [Array(n).fill(calls++ % 2 + 1)]";

#[test]
fn the_manuals_example_is_what_the_judge_says() {
    if !is_tested("py") {
        return;
    }
    let desk = Desk::new();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/longest-climb");
    for name in ["README.md", "inputs.py", "mine.py", "reference.py"] {
        desk.write(
            &format!("docs/longest-climb/{name}"),
            fs::read(format!("{folder}/{name}")).unwrap(),
        );
    }
    let done = desk.judge(&["docs/longest-climb/mine.py"]);
    let manual = include_str!("../../../docs/guide.md").replace("\r\n", "\n");
    assert!(
        manual.contains(&done.assert(1, &["wrong answer"]).out),
        "{}",
        done.out
    );
}

#[test]
fn a_reference_that_keeps_state_blames_nobody() {
    // The examples do not show its state, so only the confirmation can.
    let reference = "let extra = 0; const solution = a => a.reduce((a, b) => a + b) + (a.length == 2 ? extra++ : 0)";
    let Some(desk) = sums(reference, TINY) else {
        return;
    };
    desk.write(
        "wrong.js",
        "const solution = a => a.length == 3 && a[2] == 2 ? 0 : a.reduce((a, b) => a + b)",
    );
    let lines = desk.judge(&[".", "--json"]).assert(1, &[]).json();
    assert_eq!(
        lines.len(),
        2,
        "the reference and the generator are no learner's"
    );
    assert_fields(
        &lines[0],
        &json!({"verdict": "accepted", "checked_on": "generated", "problem": "9003", "cases": 7}),
    );
    assert_fields(
        &lines[1],
        &json!({"input": [[2, 2, 2]], "expected": 6, "actual": 0}),
    );
    desk.judge(&["right.js", "--input", "[-5, 6]"])
        .assert(0, &["expected 1 actual 1"]);
}

#[test]
fn a_fault_of_the_reference_or_the_generator_is_status_2() {
    for (reference, generator, says) in [
        (
            "const solution = a => 0",
            TINY,
            "reference.js fails on the input [1, 2, 4] That is an example",
        ),
        (
            "const solution = a => a.length == 3 ? 7 : null.x",
            TINY,
            "reference.js fails on the input [1] TypeError",
        ),
        (
            SUM,
            "const generate = n => null.x",
            "inputs.js fails on the input 1 TypeError",
        ),
        (
            SUM,
            "const generate = n => [n]",
            "`numbers` should be an array",
        ),
        (
            SUM,
            "const generate = n => [[n], n]",
            "must return a list of 1 argument",
        ),
        (SUM, "function generate(", "inputs.js does not load"),
    ] {
        if let Some(desk) = sums(reference, generator) {
            desk.judge(&["right.js"]).assert(2, &[says]);
        }
    }
}

#[test]
fn half_of_the_pair_says_that_the_other_is_missing() {
    for (file, says) in [
        ("inputs.js", "its generator is missing"),
        ("reference.js", "its reference is missing"),
    ] {
        if let Some(desk) = sums(SUM, TINY) {
            fs::remove_file(desk.path().join(file)).unwrap();
            desk.judge(&["right.js"])
                .assert(0, &["Only the examples", says]);
        }
    }
}
