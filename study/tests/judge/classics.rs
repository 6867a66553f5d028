//! Judging a file on a classic. When one is called slow is tested on made-up
//! times, in `src/judge/harsh/tests.rs`.

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::desk::{Desk, Files, assert_fields};

/// For 42862. It forgets that a student can be in both lists.
const FORGETFUL: &str = "
def solution(n, lost, reserve):
    spares = set(reserve)
    for student in sorted(lost):
        near = spares & {student - 1, student + 1}
        if near:
            spares.remove(min(near))
        else:
            n -= 1
    return n
";

fn python(number: u32) -> &'static str {
    classics::all()
        .find(|classic| classic.number() == number)
        .unwrap()
        .exam_file("py")
}

#[test]
fn the_readme_shows_the_real_report() {
    let Some(desk) = Desk::with("docs/queues.py", include_str!("../../../docs/queues.py")) else {
        return;
    };
    let done = desk.judge(&["118667", "docs/queues.py"]);
    done.assert(1, &["wrong answer", "What that input tests"]);
    let readme = include_str!("../../../README.md").replace("\r\n", "\n");
    assert!(readme.contains(&done.out), "{}", done.out);
    let hint = desk.finish(&mut desk.command(&["hint", "118667"])).out;
    assert!(hint.contains("hint 1") && readme.contains(&hint), "{hint}");
    // The trap is the smallest failing input itself, so it is shown only once.
    assert_eq!(done.out.matches("[1], [2]").count(), 1, "{}", done.out);
}

#[test]
fn a_wrong_file_gets_a_small_input_and_its_trap() {
    let trap = "Student 2 is in both lists, and so neither lends nor borrows.";
    let crashes = "def solution(n, lost, reserve): return 1 // 0";
    Files::default()
        .add(
            "a.py",
            FORGETFUL,
            json!({"problem": "42862", "checked_on": "cases", "input": [2, [1], [1]]}),
        )
        .add(
            "a.py",
            crashes,
            json!({"verdict": "runtime_error", "trap": trap}),
        )
        .add(
            "a.py",
            python(42862),
            json!({"verdict": "accepted", "trap": null, "left_out": 0}),
        )
        .assert(&["42862"]);

    let keeps_zeros = "class Solution { public String solution(int[] numbers) {
        return java.util.Arrays.stream(numbers).mapToObj(n -> \"\" + n)
            .sorted((a, b) -> (b + a).compareTo(a + b)).collect(java.util.stream.Collectors.joining());
    } }";
    Files::default()
        .add(
            "a.java",
            keeps_zeros,
            json!({"input": [[0, 0]], "expected": "0", "actual": "00"}),
        )
        .assert(&["가장 큰 수"]);
}

#[test]
fn a_trap_is_told_as_an_input_and_after_a_time_out_too() {
    let loops_for_ever = "def solution(number, k):
    while k:
        for at in range(len(number) - 1):
            if number[at] < number[at + 1]:
                number, k = number[:at] + number[at + 1:], k - 1
                break
    return number";
    let Some(desk) = Desk::with("a.py", loops_for_ever) else {
        return;
    };
    desk.judge(&["42883", "a.py", "--time-limit", "0.2"])
        .assert(1, &["time limit", "\"98\", 1", "What that input tests:"]);

    // It hangs on an example, which ends the search before any trap is reached.
    desk.write("a.py", "def solution(number, k):\n    while True: pass");
    let told =
        "It also did not finish this input within 0.01 s: \"4321\", 2 What that input tests:";
    desk.judge(&["42883", "a.py", "--time-limit", "0.2"])
        .assert(1, &[told]);
}

#[test]
fn a_failing_grid_is_drawn() {
    let body = "\nright = solution\ndef solution(maps): return 0 if len(maps) == len(maps[0]) == 3 else right(maps)";
    if let Some(desk) = Desk::with("a.py", python(1844).to_owned() + body) {
        let report = desk.judge(&["1844", "a.py"]).out;
        let rows = regex::Regex::new(r"\nmaps:\n(  [01] [01] [01]\n){3}\n").unwrap();
        assert!(rows.is_match(&report), "{report}");
    }
}

#[test]
fn a_stage_that_nobody_reached_is_tried() {
    let divides_by_nobody = "def solution(N, stages):
    def rate(stage):
        return stages.count(stage) / sum(player >= stage for player in stages)
    return sorted(range(1, N + 1), key=rate, reverse=True)";
    Files::default()
        .add(
            "a.py",
            divides_by_nobody,
            json!({"verdict": "runtime_error", "says": "ZeroDivisionError"}),
        )
        .assert(&["42889", "--time-limit", "1"]);
}

#[test]
fn a_tree_as_deep_as_the_statement_allows_is_tried() {
    let recurses = "def solution(nodeinfo):
    def orders(nodes):
        if not nodes:
            return [], []
        y, x, number = max(nodes)
        left = orders([node for node in nodes if node[1] < x])
        right = orders([node for node in nodes if node[1] > x])
        return [number] + left[0] + right[0], left[1] + right[1] + [number]
    return list(orders([(y, x, i + 1) for i, (x, y) in enumerate(nodeinfo)]))";
    Files::default()
        .add(
            "a.py",
            recurses,
            json!({"verdict": "runtime_error", "says": "RecursionError"}),
        )
        .assert(&["42892"]);
}

#[test]
fn on_a_harsh_input_a_wrong_answer_counts_and_a_time_out_does_not() {
    let when_large = |then: &str| {
        format!(
            "{}\nright = solution\ndef solution(people, limit):\n    \
             while len(people) > 1000 and max(people) <= 120 and limit == 240: {then}\n    return right(people, limit)",
            python(42885)
        )
    };
    let Some(desk) = Desk::of(&[
        ("wrong.py", &when_large("return 0")),
        ("hangs.py", &when_large("pass")),
    ]) else {
        return;
    };
    desk.judge(&["42885", "wrong.py"])
        .assert(1, &["people.length = 5,000, of the shape `all-light`"]);
    let done = desk.judge(&["42885", "hangs.py", "--time-limit", "0.3", "--json"]);
    assert_fields(
        &done.json()[0],
        &json!({"verdict": "accepted", "left_out": 0, "slow_on": "all-light", "slowest_ns": null}),
    );
}

#[test]
fn an_input_that_the_site_does_not_test_is_told_last() {
    let alone = "from collections import Counter
def solution(participant, completion):
    assert completion
    return next(iter(Counter(participant) - Counter(completion)))";
    let worse = "def solution(participant, completion):
    assert completion
    return min(set(participant) - set(completion), default='')";
    let lines = Files::default()
        .add(
            "a.py",
            worse,
            json!({"verdict": "wrong_answer", "notes": []}),
        )
        .add(
            "a.py",
            alone,
            json!({"verdict": "runtime_error", "says": "does not seem to test"}),
        )
        .assert(&["42576", "--time-limit", "1"]);
    for line in lines.iter().skip(1) {
        assert_eq!(line["input"][1], json!([]));
    }
}

#[test]
fn javascript_is_spared_what_passes_its_exact_integers() {
    let search = "function solution(n, times) {
        let [low, high] = [0, n * times.reduce((a, b) => Math.min(a, b))];
        while (high - low > 1) {
            const middle = Math.floor((low + high) / 2);
            if (times.reduce((sum, time) => sum + Math.floor(middle / time), 0) >= n) high = middle;
            else low = middle;
        }
        return high;
    }";
    let divides_roughly = python(43238).replace("minutes // time", "int(minutes / time)");
    Files::default()
        .add("a.js", search, json!({"verdict": "accepted"}))
        .add("a.py", divides_roughly, json!({"verdict": "wrong_answer"}))
        .assert(&["43238"]);
}

#[test]
fn true_is_one_in_python_alone() {
    let python = "def solution(s): return s == 'aa'";
    Files::default()
        .add("a.py", python, json!({"verdict": "accepted"}))
        .add(
            "a.js",
            "const solution = s => s == 'aa'",
            json!({"says": "got a boolean"}),
        )
        .assert(&["12973", "--input", "aa", "--input", "ab"]);
}

#[test]
fn a_string_without_quotes_keeps_its_spaces_where_they_count() {
    let strips = "def solution(s): return s.strip().title()";
    let fields = json!({"input": ["a b "], "expected": "A B ", "actual": "A B"});
    Files::default()
        .add("a.py", strips, fields)
        .assert(&["12951", "--input", "a b "]);

    let desk = Desk::new();
    desk.write("lines", " a b \r\n \"c \" \n");
    let lines = std::fs::File::open(desk.path().join("lines")).unwrap();
    let solved = desk.finish(desk.command(&["solve", "12951"]).stdin(lines));
    assert_eq!(solved.out, "\" A B \"\n\"C \"\n");
    let solved = desk.finish(&mut desk.command(&["solve", "12973", " aa "]));
    assert_eq!(solved.out, "1\n");
}

#[test]
fn a_given_input_is_checked_against_the_rules_and_answered() {
    let Some(desk) = Desk::of(&[("a.py", FORGETFUL), ("b.py", python(43162))]) else {
        return;
    };
    desk.judge(&["42862", "a.py", "--input", "3, [1], [1]"])
        .assert(1, &["expected 3"]);
    desk.judge(&["42862", "a.py", "--input", "3, [1, 1], [1]"])
        .assert(2, &["lost has no repeats"]);
    desk.judge(&["43162", "b.py", "--input", "2, [[1, 1], [0, 1]]"])
        .assert(0, &["unchecked", "what everyone assumes"]);
}

#[test]
fn a_folders_reference_comes_first_only_with_its_generator() {
    let readme = "## 입출력 예\n|n|lost|reserve|return|\n|-|-|-|-|\n|3|[3]|[1]|2|";
    let files = [
        ("42862. 체육복/README.md", readme),
        ("42862. 체육복/a.py", FORGETFUL),
        ("42862. 체육복/reference.py", python(42862)),
    ];
    let Some(desk) = Desk::of(&files) else {
        return;
    };
    let judged = || desk.judge(&[".", "--json"]).json().remove(0);
    assert_fields(
        &judged(),
        &json!({"checked_on": "cases", "says": "reference was not used"}),
    );
    let generator = "def generate(n): return [n, [1], [2]] if 2 <= n <= 5 else None";
    desk.write("42862. 체육복/inputs.py", generator);
    assert_fields(
        &judged(),
        &json!({"checked_on": "generated", "says": "cases of 42862 were not used"}),
    );
}

#[test]
fn compare_times_a_file_beside_the_classics_own() {
    let Some(desk) = Desk::with("mine.py", python(42862)) else {
        return;
    };
    let done = desk
        .finish(&mut desk.command(&["compare", "42862", "mine.py", "--quick", "--budget", "0.1"]));
    done.assert(0, &["mine.py", "exam.py", "borrow-from-below", "growth"]);
}

#[test]
fn compare_blames_no_file_for_what_the_site_does_not_test() {
    let flawed = "
right = solution
def solution(participant, completion):
    assert completion
    while len(participant) == 1000 and participant[:-1] == completion[::-1]: pass
    return right(participant, completion)";
    let Some(desk) = Desk::with("mine.py", python(42576).to_owned() + flawed) else {
        return;
    };
    let args = [
        "compare",
        "42576",
        "mine.py",
        "--budget",
        "0.1",
        "--time-limit",
        "0.3",
    ];
    desk.finish(&mut desk.command(&args)).assert(
        0,
        &["timed all the same", "left out where it takes too long"],
    );
}

#[test]
fn a_call_that_is_stopped_is_told() {
    let hangs = "\nright = solution\ndef solution(n, costs):\n    while n == 1: pass\n    return right(n, costs)";
    Files::default()
        .add(
            "a.py",
            python(42861).to_owned() + hangs,
            json!({"verdict": "accepted", "says": "such an input: 1, []"}),
        )
        .assert(&["42861", "--time-limit", "0.3"]);
}
