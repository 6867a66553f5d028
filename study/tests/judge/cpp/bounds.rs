//! C++ files that reach out of bounds, which the plain build may not notice.

use serde_json::json;

use crate::{
    desk::{Desk, Files, LETTERS, assert_fields},
    sources::{FIBONACCI, fibonacci_in_cpp, letters, on},
};

/// Only with the sanitizer's library is a line told, or a raw pointer checked.
fn has_the_sanitizer(desk: &Desk) -> bool {
    let mut compiler = std::process::Command::new("g++");
    desk.write("empty.cpp", "int main() {}");
    compiler.args(["-fsanitize=address", "empty.cpp"]);
    let built = compiler.current_dir(desk.path()).output().unwrap();
    built.status.success()
}

#[test]
fn each_kind_of_access_is_a_runtime_error_with_its_line() {
    let accesses = [
        ("a", "sink = v[s.size() + 2];", "outside an array"),
        (
            "b",
            "sink = std::string(s, 1).back();",
            "an empty container",
        ),
        ("c", "sink = table[s.size() + 2];", "outside an array"),
        ("d", "sink = v.data()[s.size() + 2];", "outside an array"),
        (
            "e",
            "int &first = v[0]; v.resize(999); sink = first;",
            "memory that is gone",
        ),
    ];
    let body: String = accesses
        .map(|(input, access, _)| on("cpp", input, access))
        .concat();
    let top = "volatile int sink; int table[3]; std::vector<int> v(3);";
    // Without `#line`, so that the numbers are those of the file.
    let source = letters("cpp", top, &body).replace("#line 1", "");
    let Some(desk) = Desk::with("풀이.cpp", &source) else {
        return;
    };
    let is_thorough = has_the_sanitizer(&desk);
    let mut command = desk.command(&["judge", LETTERS, "풀이.cpp", "--json"]);
    command.args(accesses.map(|(input, ..)| format!("--input={input}")));
    let json = desk.finish(&mut command).assert(1, &[]).json().remove(0);
    assert_fields(&json, &json!({"verdict": "runtime_error"}));

    for (index, (_, access, says)) in accesses.into_iter().enumerate() {
        let call = &json["calls"][index];
        if is_thorough || index < 3 {
            assert_fields(call, &json!({"says": "the site may not notice"}));
        }
        if is_thorough {
            let line = 1 + source
                .lines()
                .position(|line| line.contains(access))
                .unwrap();
            assert_fields(call, &json!({"says": says}));
            assert_fields(call, &json!({"says": format!("풀이.cpp:{line}: {access}")}));
        }
    }
}

#[test]
fn the_smallest_input_is_found_among_all_the_cases() {
    let one_short = "int known[100000] = {0, 1};
        int solution(int n) {
            for (int i = 2; i <= n; i++) known[i] = (known[i - 1] + known[i - 2]) % 1234567;
            return known[n];
        }";
    let fields = json!({"verdict": "runtime_error", "input": [100_000], "keeps_state": false});
    Files::default()
        .add("a.cpp", one_short, fields)
        .assert(&[FIBONACCI]);
}

#[test]
fn a_failure_of_the_plain_build_comes_first_and_nothing_is_called_state() {
    let reads_past = "static volatile int sink; sink = std::vector<int>(3)[s.size()];";
    let wrong = letters(
        "cpp",
        "",
        &format!("{reads_past} if (s == \"abcd\") return {{}};"),
    );
    // As if what lies past the end had been left by an earlier call.
    let like_state = letters(
        "cpp",
        "int calls;",
        &format!("{reads_past} if (calls++) return {{}};"),
    );
    Files::default()
        .add(
            "a.cpp",
            wrong,
            json!({"verdict": "wrong_answer", "input": ["abcd"], "says": "Built with bounds checks"}),
        )
        .add(
            "a.cpp",
            like_state,
            json!({"verdict": "runtime_error", "input": ["aaa"], "keeps_state": false}),
        )
        .assert(&[LETTERS, "--budget", "3"]);
}

#[test]
fn what_only_the_checked_build_trips_over_is_no_fault() {
    let top = "#include <cstdlib>\nint deep(int n) { volatile char frame[8] = {}; return n ? deep(n - 1) + frame[n % 8] : 0; }";
    let body = "if (deep(100000)) exit(1); new int[9];
        std::vector<int> v(3), copy(&v[0], &v[v.size()]);";
    let fields = json!({"verdict": "accepted", "notes": []});
    Files::default()
        .add("a.cpp", letters("cpp", top, body), fields)
        .assert(&[LETTERS, "--quick"]);
}

#[test]
fn newer_cpp_and_top_level_code_are_checked_too() {
    let newer = fibonacci_in_cpp(
        "#include <string>\nchar last(std::string s) { return s.starts_with('?') ? 0 : s.back(); }",
    )
    .replace("return a;", "volatile char empty = last({}); return a;");
    let top = "int table[3]; volatile int place = 3, first = table[place];";
    let fields = json!({"verdict": "runtime_error", "says": "the site may not notice"});
    Files::default()
        .add("a.cpp", newer, fields.clone())
        .add("a.cpp", fibonacci_in_cpp(top), fields)
        .assert(&[FIBONACCI, "--quick"]);
}
