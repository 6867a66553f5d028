//! Files that are kept by hand, and tell their problem by a name or a link. The rules
//! themselves are tested as tables, in `src/selection/decision/tests.rs`.

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{desk::Desk, sources::table};

const KINDS: &str = "def solution(nums): return min(len(set(nums)), len(nums) // 2)";
const SUM: &str = "def solution(a): return sum(a)";
const LINK: &str = "# https://programmers.co.kr/learn/courses/30/lessons/";

#[test]
fn a_report_tells_the_sign_that_it_went_by() {
    let Some(desk) = Desk::of(&[
        ("a/Pokemon.py", &format!("{LINK}1845\n{KINDS}")),
        ("b/pg014_폰켓몬.py", KINDS),
        ("c/level01.폰켓몬/kim.py", KINDS),
        ("d/README.md", &format!("{LINK}1845")),
        ("d/kim.py", KINDS),
    ]) else {
        return;
    };
    let lines = desk.judge(&[".", "--quick", "--json"]).json();
    let found: Vec<_> = lines
        .iter()
        .map(|line| json!([line["problem"], line["guessed_from"]]))
        .collect();
    let signs = ["url", "file_name", "folder_name", "readme"];
    assert_eq!(found, signs.map(|sign| json!(["1845", sign])));
    desk.judge(&["b/pg014_폰켓몬.py", "--quick"])
        .assert(0, &["1845 · 폰켓몬 It was recognised by the file's name."]);
}

#[test]
fn a_file_with_no_problem_is_skipped_if_found_and_an_error_if_named() {
    let cases = [
        ("918455.py", "not built in"),
        ("폰켓몬 도감.py", "no name or link tells"),
        ("백준/1845.py", "another site's"),
        ("소수 찾기.py", "any of the problems 12921, 42839"),
    ];
    let Some(desk) = Desk::of(&cases.map(|(name, _)| (name, SUM))) else {
        return;
    };
    desk.judge(&["."])
        .assert(2, &cases.map(|(_, reason)| reason));
    for (name, reason) in cases {
        desk.judge(&[name]).assert(2, &["cannot judge", reason]);
    }
}

#[test]
fn a_guessed_file_that_passes_no_example_is_blamed_only_if_it_was_named() {
    let Some(desk) = Desk::of(&[
        ("배열 원소의 합.py", &format!("{LINK}1845\n{SUM}")),
        ("1845.py", "def solution(s): return s.split()"),
        (
            "Q1845.py",
            "def solution(n): return n\nprint(solution(input()))",
        ),
        ("올바른 괄호/lucky.py", "def solution(s): return False"),
        ("폰켓몬/nearly.py", "def solution(nums): return 2"),
        ("폰켓몬/typo.py", "def solution(nums) return 2"),
    ]) else {
        return;
    };
    let says = [
        "2 files:",
        "1 wrong answer",
        "1 compile error",
        "Skipped 4 files: it fails the examples",
    ];
    desk.judge(&[".", "--quick"]).assert(1, &says);
    desk.judge(&["1845.py", "배열 원소의 합.py", "--quick"])
        .assert(1, &["1845.py: runtime error", "합.py: wrong answer"]);
}

#[test]
fn a_guessed_file_that_cannot_take_the_arguments_is_not_blamed() {
    if let Some(desk) = Desk::with(
        "1845.java",
        "class A { int solution(String s) { return 0; } }",
    ) {
        desk.judge(&[".", "--quick"])
            .assert(2, &["Skipped 1 file: it fails the examples"]);
    }
}

#[test]
fn a_reference_that_a_guess_leaves_unused_is_told() {
    if let Some(desk) = Desk::of(&[("폰켓몬/a.py", KINDS), ("폰켓몬/reference.py", KINDS)]) {
        desk.judge(&["폰켓몬/a.py", "--quick"])
            .assert(0, &["reference was not used", "a README with the examples"]);
    }
}

#[test]
fn a_named_file_gets_its_report_whatever_it_defines() {
    let files = [
        ("1845.py", "def solution(): return 0"),
        ("whole.py", "print(int(input()))"),
    ];
    if let Some(desk) = Desk::of(&files) {
        desk.judge(&["1845", "1845.py", "whole.py", "--quick"])
            .assert(
                1,
                &[
                    "1845.py: runtime error",
                    "This is a program that reads standard input",
                ],
            );
    }
}

#[test]
fn a_number_that_is_not_built_in_is_found_among_the_paths() {
    let sums = table(&["a | result", "[1,2] | 3"]);
    let Some(desk) = Desk::of(&[
        ("kim/55555. 합/README.md", &sums),
        ("kim/55555. 합/a.py", SUM),
        ("lee/55555_합/README.md", &sums),
        ("lee/55555_합/a.py", SUM),
        ("lee/66666. 합/README.md", &sums),
        ("lee/66666. 합/a.py", SUM),
    ]) else {
        return;
    };
    desk.judge(&["55555", "."])
        .assert(0, &["2 files: 2 passed", "Skipped 1 file"]);
    desk.judge(&["77777", "."])
        .assert(2, &["unknown problem", "paste its page"]);
    desk.judge(&["구명보드", "."])
        .assert(2, &["Perhaps you mean: lifeboats · 42885 · 구명보트"]);
}

#[test]
fn a_pasted_page_gives_the_examples_and_a_pasted_pane_the_answer() {
    let page = "합\r\n입출력 예\r\na\tresult\r\n[1, 2]\t3\r\n입출력 예 설명\r\n";
    let copied = "입출력 예\nnums\tresult\n[3,1,2,3]\t2\n";
    let Some(desk) = Desk::of(&[
        ("p/README.md", page),
        ("p/a.py", SUM),
        ("q/README.md", &page.replace('\t', " ")),
        ("q/a.py", SUM),
        ("r/a.py", SUM),
        ("폰켓몬/README.md", copied),
        ("폰켓몬/a.py", KINDS),
    ]) else {
        return;
    };
    desk.judge(&["p/a.py"])
        .assert(0, &["1 of 1 example passed"]);
    desk.judge(&["q/a.py"])
        .assert(2, &["the README.md has no example table"]);
    desk.judge(&["r/a.py"])
        .assert(2, &["the folder has no README.md"]);
    desk.judge(&["1845", "./폰켓몬", "--quick"])
        .assert(0, &["1 file: 1 passed"]);
    desk.judge(&["폰켓몬/a.py", "--quick"])
        .assert(0, &["3 of 3 examples passed"]);

    let with = |input: &str, expected: &str| {
        let results =
            format!("테스트 1\n입력값 〉\t{input}\n기댓값 〉\t{expected}\n실행 결과 〉\t…");
        desk.judge(&["p/a.py", "--input", &results])
    };
    with("[4, 5]", "9").assert(0, &["passed the given inputs", "the pasted one"]);
    with("[4, 5]", "10").assert(1, &["expected 10 actual 9"]);
    with("[4, 5]", "[1, 2").assert(2, &["cannot be read exactly"]);
    with("[1, 2]", "10").assert(0, &["expected 3", "differs from the problem's own"]);
}
