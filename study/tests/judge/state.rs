//! Solutions whose answers depend on the calls before.

use serde_json::json;

use crate::{LETTERS, assert_judged, letters};

fn with_global_answer(body: &str) -> String {
    letters("cpp", "std::vector<int> a;", body)
        .replace("std::vector<int> a;\n            for", "for")
}

#[test]
fn right_on_its_first_call_is_accepted() {
    let fields = json!({"verdict": "accepted", "keeps_state": true, "exhaustive": false});
    assert_judged(LETTERS, "a.cpp", with_global_answer(""), &fields);
}

#[test]
fn wrong_only_on_the_largest_inputs_is_still_caught() {
    let source = with_global_answer("if (s.size() == 10000) return {};");
    let fields = json!({"verdict": "wrong_answer", "keeps_state": true, "actual": []});
    assert_judged(LETTERS, "a.cpp", source, &fields);
}

#[test]
fn state_shows_even_when_the_first_calls_are_wrong_anyway() {
    let source =
        with_global_answer("if (s == \"a\" || s == \"banana\" || s == \"foobar\") return {};");
    let fields = json!({"verdict": "wrong_answer", "keeps_state": true, "input": ["a"]});
    assert_judged(LETTERS, "a.cpp", source, &fields);
}

#[test]
fn a_crash_can_come_from_state() {
    for calls in [1, 20_000] {
        let source = letters(
            "cpp",
            "int calls;",
            &format!("if (calls++ == {calls}) abort();"),
        );
        assert_judged(
            LETTERS,
            "a.cpp",
            source,
            &json!({"verdict": "accepted", "keeps_state": true}),
        );
    }
}

#[test]
fn a_rare_failure_is_not_forgotten_when_state_shows() {
    let body = "calls++; if (s == \"abcdefgha\") return {calls};";
    let fields = json!({"verdict": "wrong_answer", "keeps_state": true, "input": ["abcdefgha"]});
    assert_judged(
        LETTERS,
        "a.cpp",
        letters("cpp", "int calls;", body),
        &fields,
    );
}
