//! Each driver times its own calls.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{desk::Desk, skips::tested};

#[test]
fn each_language_is_timed_beside_its_exam_solution() {
    let (desk, mut names, mut expected) =
        (Desk::new(), Vec::new(), vec![String::from("byte-table")]);
    for (language, ()) in tested([(); 7]) {
        let exam = format!(
            "{}/../problems/secret-map/exam/exam.{language}",
            env!("CARGO_MANIFEST_DIR")
        );
        let rust = r##"fn solution(n: usize, a: &[u32], b: &[u32]) -> Vec<String> {
            (0..n).map(|i| format!("{:0n$b}", a[i] | b[i]).replace('1', "#").replace('0', " ")).collect() }"##;
        names.push(format!("a.{language}"));
        desk.write(
            &format!("a.{language}"),
            if language == "rs" {
                rust.into()
            } else {
                fs::read(exam).unwrap()
            },
        );
        expected.extend((language != "rs").then(|| format!("exam.{language}")));
    }
    assert!(!names.is_empty());
    let done = desk.finish(
        desk.command(&[
            "compare",
            "secret-map",
            "--quick",
            "--json",
            "--budget",
            "0.1",
        ])
        .args(&names),
    );
    let json = &done.assert(0, &[]).json()[0];
    assert_eq!(json["rejected"], json!([]));
    expected.extend(names);
    expected.sort();
    assert_eq!(json["workloads"].as_array().unwrap().len(), 3);
    for workload in json["workloads"].as_array().unwrap() {
        let results = workload["results"].as_array().unwrap();
        let mut timed: Vec<_> = results
            .iter()
            .map(|result| result["approach"].as_str().unwrap())
            .collect();
        timed.sort_unstable();
        assert_eq!(timed, expected);
        let is_sound = |result: &Value| {
            result["ns_per_call"].as_f64().unwrap() > 0.0
                && result["allocations"].is_null() == (result["approach"] != "byte-table")
        };
        assert!(results.iter().all(is_sound), "{workload}");
    }
}
