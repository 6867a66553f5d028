//! Faults that only a C++ file can have, other than an access out of bounds.

use serde_json::json;

use crate::{
    desk::{Files, LETTERS},
    sources::letters,
};

#[test]
fn a_crash_in_freeing_the_answer_counts_for_its_call() {
    let source =
        "int *volatile nowhere; struct Answer : std::vector<int> { ~Answer() { *nowhere = 1; } };
        Answer solution(std::string s) { return {}; }";
    let fields = json!({"verdict": "runtime_error", "keeps_state": false});
    Files::default()
        .add(
            "a.cpp",
            format!("#include <string>\n#include <vector>\n{source}"),
            fields,
        )
        .assert(&[LETTERS, "--quick"]);
}

#[test]
fn a_rejected_file_is_told_of_a_missing_return() {
    let no_return = letters("cpp", "", "").replace("return a;", "if (s.empty()) return a;");
    let wrong = no_return.replace("a.push_back(", "a.push_back(1 + ");
    Files::default()
        .add("a.cpp", wrong, json!({"says": "-Wreturn-type"}))
        .assert(&[LETTERS, "--quick", "--time-limit", "1"]);
}
