//! `compare`: everything but the times themselves.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{assert_plain_and_narrow, output, refusal, study};

/// The workloads of the JSON, and the plot.
fn compared(problem: &str) -> (Vec<Value>, String) {
    let folder = tempfile::tempdir().unwrap();
    let plot = folder.path().join("plot.svg");
    let text =
        output(study(&["compare", problem, "--json", "--budget", "0.1", "--plot"]).arg(&plot));
    let json: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(json["problem"], problem);
    (
        json["workloads"].as_array().unwrap().clone(),
        fs::read_to_string(plot).unwrap(),
    )
}

fn allocations(workload: &Value, approach: &str) -> Value {
    let results = workload["results"].as_array().unwrap();
    assert!(results.is_sorted_by_key(|result| result["ns_per_call"].as_f64().unwrap()));
    assert!(
        results
            .iter()
            .all(|result| result["spread"].as_f64().unwrap() >= 0.0)
    );
    results
        .iter()
        .find(|result| result["approach"] == approach)
        .unwrap()["allocations"]
        .clone()
}

#[test]
fn one_size_gives_bars() {
    let (workloads, plot) = compared("dart-game");
    assert_eq!(
        json!([workloads[0]["name"], workloads[0]["size"]]),
        json!(["random", 3])
    );
    assert_eq!(allocations(&workloads[0], "token-table"), 0.0);
    assert!(plot.contains("regex-named-groups") && !plot.contains("log-log"));
}

#[test]
fn several_sizes_give_curves() {
    let (workloads, plot) = compared("secret-map");
    let counts: Vec<_> = workloads
        .iter()
        .map(|load| allocations(load, "byte-table"))
        .collect();
    assert_eq!(counts, [5.0, 9.0, 17.0]);
    assert!(plot.contains("decimal-sum") && plot.contains("log-log"));
}

#[test]
fn nine_workloads_make_three_tables() {
    let done = study(&["compare", "nearest-same-letter", "--budget", "0.1"]).unwrap();
    let text = String::from_utf8(done.stdout).unwrap();
    assert_plain_and_narrow(&text);
    assert_eq!(text.matches("growth\n").count(), 3, "{text}");
    let rows: Vec<_> = text
        .lines()
        .filter(|line| line.contains("last-seen"))
        .collect();
    assert_eq!(rows.len(), 9);
    assert!(rows.iter().all(|row| row.contains(" 1  O(n)")), "{text}");
    assert_eq!(
        done.stderr.starts_with(b"warning: a debug build"),
        cfg!(debug_assertions)
    );
}

#[test]
fn a_hopeless_plot_is_refused() {
    let plot = |path| refusal(&mut study(&["compare", "dart-game", "--plot", path]));
    assert!(plot("plot.png").contains("must end in .svg"));
    assert!(plot("no/such/plot.svg").contains("folder does not exist"));
}
