//! Every classic's exam files are right.
//!
//! Judging three hundred files takes minutes, mostly in starting compilers and processes.
//! So `cargo test` runs the small cases in one batch for each language, and only CI runs
//! the judge itself.

use std::{fmt::Write, process::Command};

use classics::{Classic, Input};
use fastrand::Rng;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::desk::{Desk, assert_fields, is_tested};

#[test]
fn the_python_files_pass_the_small_cases() {
    let Some(desk) = Desk::with("batch.py", include_str!("batch.py")) else {
        return;
    };
    let python = if cfg!(windows) { "python" } else { "python3" };
    assert_batch(&desk, "py", || {
        run(&desk, Command::new(python).arg("batch.py"))
    });
}

#[test]
fn the_javascript_files_pass_the_small_cases() {
    if let Some(desk) = Desk::with("batch.js", include_str!("batch.cjs")) {
        assert_batch(&desk, "js", || {
            run(&desk, Command::new("node").arg("batch.js"))
        });
    }
}

#[test]
fn the_java_files_pass_the_small_cases() {
    let Some(desk) = Desk::with("Batch.java", include_str!("Batch.java")) else {
        return;
    };
    desk.write("Json.java", include_str!("../../../drivers/java/Json.java"));
    assert_batch(&desk, "java", || {
        let mut compiler = Command::new("javac");
        compiler.args([
            "-J-XX:TieredStopAtLevel=1",
            "-encoding",
            "UTF-8",
            "-d",
            "classes",
            "Batch.java",
            "Json.java",
        ]);
        compiler.args(classics::all().map(|classic| format!("p{}.java", classic.number())));
        run(&desk, &mut compiler);
        run(
            &desk,
            Command::new("java").args(["-cp", "classes", "Batch"]),
        )
    });
}

/// Writes each exam file as `pNUMBER`, and `calls.txt` with a line `pNUMBER ARGUMENTS` for
/// each case. `run_batch` must give a line of JSON for each.
fn assert_batch(desk: &Desk, extension: &str, run_batch: impl FnOnce() -> String) {
    let (mut calls, mut expected) = (String::new(), Vec::new());
    for classic in classics::all() {
        let name = format!("p{}", classic.number());
        // Every Java file has a class `Solution`, so each needs its own package.
        let package = if extension == "java" {
            format!("package {name}; ")
        } else {
            String::new()
        };
        desk.write(
            &format!("{name}.{extension}"),
            package + classic.exam_file(extension),
        );
        for input in small_inputs(classic) {
            if extension != "js" || !input.is_too_wide_for_javascript() {
                writeln!(calls, "{name} {}", input.json()).unwrap();
                expected.push(input.answer(classic.exam()));
            }
        }
    }
    desk.write("calls.txt", &calls);

    let answers = run_batch();
    assert_eq!(answers.lines().count(), expected.len());
    let value = |text: &str| with_whole_numbers(serde_json::from_str(text).unwrap());
    for ((call, actual), expected) in calls.lines().zip(answers.lines()).zip(&expected) {
        assert_eq!(value(actual), value(expected), "{call}");
    }
}

/// Makes `33.0` the integer 33, which is how JavaScript writes it.
fn with_whole_numbers(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(with_whole_numbers).collect(),
        // Rust prints a whole float without its fraction.
        _ if value.is_f64() => value.as_f64().unwrap().to_string().parse().unwrap(),
        _ => value,
    }
}

/// The examples, the traps, and a few inputs of each shape and small size.
fn small_inputs(classic: &Classic) -> Vec<Box<dyn Input>> {
    let examples = classic.examples().iter().map(|&(arguments, _)| arguments);
    let traps = classic.traps().into_iter().map(|trap| trap.input);
    let mut inputs: Vec<_> = examples
        .chain(traps)
        .map(|text| classic.own_input(text))
        .collect();
    let mut rng = Rng::with_seed(1);
    for size in classic.sizes().take(6) {
        for shape in classic.shapes() {
            let draws = classic.draws(size).min(3);
            inputs.extend((0..draws).map(|_| (shape.generate)(size, &mut rng)));
        }
    }
    inputs
}

fn run(desk: &Desk, command: &mut Command) -> String {
    let done = command.current_dir(desk.path()).output().unwrap();
    assert!(
        done.status.success(),
        "{}",
        String::from_utf8_lossy(&done.stderr)
    );
    String::from_utf8(done.stdout).unwrap()
}

#[test]
#[ignore = "takes minutes"]
fn every_exam_file_is_accepted_on_all_cases_and_none_is_slow() {
    let (desk, mut files) = (Desk::new(), 0);
    for extension in ["java", "py", "js"] {
        let name = format!("a.{extension}");
        if is_tested(&name) {
            for classic in classics::all() {
                desk.write(
                    &format!("{}. x/{name}", classic.number()),
                    classic.exam_file(extension),
                );
                files += 1;
            }
        }
    }
    let lines = desk.judge(&[".", "--json"]).json();
    assert_eq!(lines.len(), files);
    for line in lines {
        let fields = json!({"verdict": "accepted", "checked_on": "cases", "keeps_state": false, "slow_on": null});
        assert_fields(&line, &fields);
    }
}
