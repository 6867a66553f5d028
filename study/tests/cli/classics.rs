//! Every command but `judge`, on a classic.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{assert_plain_and_narrow, output, refusal, study};

#[test]
fn a_classic_goes_by_number_title_name_or_url() {
    for name in [
        "42862",
        "체육복",
        "gym-clothes",
        "https://school.programmers.co.kr/learn/courses/30/lessons/42862",
    ] {
        assert_eq!(
            output(&mut study(&["solve", name, "5, [2, 4], [3]"])),
            "4\n"
        );
    }
}

#[test]
fn a_former_title_is_taken_and_a_shared_one_refused() {
    assert_eq!(output(&mut study(&["solve", "프린터", "[2, 1], 1"])), "2\n");
    assert!(refusal(&mut study(&["show", "소수 찾기"])).contains("42839, 12921"));
}

#[test]
fn an_input_is_refused_with_the_rule_that_it_breaks() {
    let refused = refusal(&mut study(&["solve", "42862", "5, [2, 7], [3]"]));
    assert!(refused.contains("with 7: 1 ≤ lost[i] ≤ n"), "{refused}");
}

#[test]
fn an_input_without_what_everyone_assumes_is_answered_with_a_warning() {
    let done = study(&["solve", "42884", "[[5, 0]]"]).output().unwrap();
    assert_eq!(done.stdout, b"1\n");
    assert!(
        String::from_utf8(done.stderr)
            .unwrap()
            .contains("everyone assumes")
    );
}

#[test]
fn a_brute_force_refuses_what_it_would_never_finish() {
    let solve = |input| study(&["solve", "42862", input, "--approach", "every-loan"]);
    assert_eq!(output(&mut solve("5, [2, 4], [3]")), "4\n");
    assert!(refusal(&mut solve("30, [2], [3]")).contains("`n <= 12`"));
}

#[test]
fn show_gives_the_task_and_only_on_request_a_solution() {
    let task = output(&mut study(&["show", "구명보트"]));
    assert_plain_and_narrow(&task);
    for part in [
        "efficiency tests",
        "40 ≤ limit ≤ 240",
        "[70, 80, 50], 100 → 3",
    ] {
        assert!(task.contains(part), "{task}");
    }
    assert!(!task.contains("lightest"), "{task}");

    let python = include_str!("../../../classics/src/greedy/lifeboats/exam.py");
    assert_eq!(output(&mut study(&["show", "42885", "python"])), python);
    assert!(
        output(&mut study(&["show", "42627", "java"]))
            .contains("public int solution(int[][] jobs)")
    );
    assert!(output(&mut study(&["show", "42627", "js"])).contains("function solution(jobs)"));
    let approach = output(&mut study(&["show", "42885", "two-pointers"]));
    assert!(approach.contains("fn two_pointers") && !approach.contains("fn every_pairing"));
}

#[test]
fn what_a_classic_lacks_is_refused_with_what_it_has() {
    assert!(refusal(&mut study(&["show", "42885", "kotlin"])).contains("`study show 42885 java`"));
    assert!(refusal(&mut study(&["explain", "42885", "[40], 50"])).contains("`study solve`"));
}

#[test]
fn list_gives_one_object_for_each_problem() {
    let text = output(&mut study(&["list", "--json"]));
    let lines: Vec<Value> = text
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(lines[0]["name"], "dart-game");
    let classics = lines.iter().filter(|line| !line["topic"].is_null());
    assert_eq!(classics.count(), classics::all().count());
    assert!(lines.contains(&json!({
        "number": 42885, "name": "lifeboats", "title": "구명보트", "topic": "greedy",
        "approaches": ["every-pairing", "two-pointers"],
    })));
}

#[test]
fn a_brute_force_is_timed_on_small_inputs_only() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = study(&["compare", "42885", "--json", "--budget", "0.1", "--plot"]);
    let json: Value =
        serde_json::from_str(&output(command.arg(folder.path().join("a.svg")))).unwrap();
    let timed: Vec<_> = json["workloads"].as_array().unwrap()[..4]
        .iter()
        .map(|workload| {
            (
                workload["size"].as_u64().unwrap(),
                workload["results"].as_array().unwrap().len(),
            )
        })
        .collect();
    assert_eq!(timed, [(3, 2), (6, 2), (100, 1), (1000, 1)]);
}
