//! Files that are kept by hand, and tell their problem by a name or a link.

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::{desk::Desk, sources::table};

const KINDS: &str = "def solution(nums): return min(len(set(nums)), len(nums) // 2)";
const PRIMES: &str =
    "def solution(n): return sum(all(k % d for d in range(2, k)) for k in range(2, n + 1))";
const SUM: &str = "def solution(a): return sum(a)";
const LINK: &str = "# https://programmers.co.kr/learn/courses/30/lessons/";

#[test]
fn a_file_is_recognised_by_each_sign() {
    let linked = format!("{LINK}1845\n{KINDS}");
    let queue = "def solution(priorities, location): return 1";
    let cases = [
        ("a/Pokemon.py", &*linked, "1845", "url"),
        ("b/Q_1845.py", KINDS, "1845", "file_name"),
        ("c/프로그래머스_Lv.1_폰켓몬.py", KINDS, "1845", "file_name"),
        (
            "d/level01.폰켓몬/6047198844.py",
            KINDS,
            "1845",
            "folder_name",
        ),
        ("e/LEVEL1/소수찾기.py", PRIMES, "12921", "file_name"),
        ("f/프린터.py", queue, "42587", "file_name"),
        ("g/2024. 상반기/폰켓몬.py", KINDS, "1845", "file_name"),
        ("h/240105. 스터디/폰켓몬.py", KINDS, "1845", "file_name"),
    ];
    let Some(desk) = Desk::of(&cases.map(|case| (case.0, case.1))) else {
        return;
    };
    let lines = desk.judge(&[".", "--quick", "--json"]).json();
    let found: Vec<_> = lines
        .iter()
        .map(|line| json!([line["problem"], line["guessed_from"]]))
        .collect();
    assert_eq!(found, cases.map(|case| json!([case.2, case.3])));
    desk.judge(&["b/Q_1845.py", "--quick"])
        .assert(0, &["1845 · 폰켓몬 It was recognised by the file's name."]);
    desk.judge(&["f/프린터.py", "--quick"])
        .assert(1, &["wrong answer"]);
}

#[test]
fn no_file_is_blamed_for_a_wrong_guess() {
    let linked_elsewhere = format!("{LINK}12899\n{SUM}");
    let stale_link = format!("{LINK}1845\n{SUM}");
    let arguments = "does not seem to take the arguments";
    let java = "class A { int solution(String s) { return 0; } }";
    for (name, source, reason) in [
        ("118455.py", SUM, "not built in"),
        ("폰켓몬 도감.py", SUM, "no name or link tells"),
        ("백준/1845.py", SUM, "another site's"),
        ("1845.py", "print(int(input()))", "reads standard input"),
        ("1845.py", "raise SystemExit(3)", "has no `solution`"),
        ("1845.py", "# A solution.\nprint(3)", "has no `solution`"),
        ("1845.py", "def solution(): return 0", arguments),
        ("1845.py", "def solution(s): return s.split()", arguments),
        (
            "1845.js",
            "function solution(a, b) { return 0; }",
            arguments,
        ),
        ("1845.java", java, arguments),
        (
            "1845.cpp",
            "int solution(int a, int b) { return 0; }",
            arguments,
        ),
        ("42885_폰켓몬.py", SUM, "tell different problems"),
        ("구명보트/폰켓몬.py", SUM, "tell different problems"),
        ("폰켓몬.py", &linked_elsewhere, "tell different problems"),
        ("배열 원소의 합.py", &stale_link, "fails the examples"),
        ("소수 찾기.py", SUM, "any of the problems 12921, 42839"),
    ] {
        if let Some(desk) = Desk::with(name, source) {
            desk.judge(&[".", "--quick"])
                .assert(2, &["Skipped 1 file:", reason]);
            desk.judge(&[name, "--quick"])
                .assert(2, &["cannot judge", reason]);
        }
    }
}

#[test]
fn a_readme_with_only_a_link_is_believed_before_a_name_but_blames_no_stray_file() {
    let Some(desk) = Desk::of(&[
        ("p/README.md", &format!("{LINK}1845")),
        ("p/구명보트.py", KINDS),
        ("p/linked.py", &format!("{LINK}12899\n{SUM}")),
        ("p/two.py", "def solution(a, b): return 0"),
    ]) else {
        return;
    };
    for arguments in [&["."][..], &["1845", "."]] {
        desk.judge(&[arguments, &["--quick"]].concat()).assert(
            0,
            &["1 file: 1 passed", "does not seem to take the arguments"],
        );
    }
}

#[test]
fn a_file_with_another_title_is_blamed_only_if_it_passes_an_example() {
    let list = "[문제 링크](https://programmers.co.kr/learn/courses/30/lessons/";
    let nearly = "def solution(nums): return 2";
    let Some(desk) = Desk::of(&[
        ("폰켓몬/배열 두 배 만들기.py", SUM),
        ("폰켓몬/두 번째 시도입니다.py", nearly),
        ("page/README.md", &table(&["a | result", "[1,2] | 3"])),
        ("page/폰켓몬.py", KINDS),
        ("week/README.md", &format!("{list}42885)\n{list}1845)")),
        ("week/폰켓몬.py", KINDS),
        ("1845.py", "def solution(nums): return nums + 1"),
    ]) else {
        return;
    };
    let counts = "3 files: 1 passed the examples, 1 wrong answer, 1 runtime error";
    desk.judge(&[".", "--quick"])
        .assert(1, &[counts, "Skipped 2 files: it fails the examples"]);
    desk.judge(&["1845", "폰켓몬", "--quick"])
        .assert(1, &["1 file: 1 wrong", "fails the examples"]);
}

#[test]
fn a_link_and_the_title_inside_the_name_leave_no_doubt() {
    if let Some(desk) = Desk::with("폰켓몬_해시로.py", format!("{LINK}1845\n{SUM}")) {
        desk.judge(&[".", "--quick"]).assert(1, &["wrong answer"]);
    }
}

#[test]
fn a_file_named_for_another_problem_is_not_blamed_for_passing_an_example_by_luck() {
    let Some(desk) = Desk::of(&[
        (
            "README.md",
            &table(&["s | result", "1 | true", "2 | false"]),
        ),
        ("12909.py", "def solution(s): return False"),
    ]) else {
        return;
    };
    desk.judge(&["."])
        .assert(2, &["Skipped 1 file: it fails the examples"]);
}

#[test]
fn a_number_beside_a_pasted_page_may_be_that_pages_own() {
    let Some(desk) = Desk::of(&[
        ("README.md", &table(&["a | result", "[3] | 3", "[1,2] | 3"])),
        ("55555.py", "def solution(a): return max(a)"),
        ("55556.py", "def solution(a): return 0"),
        ("11047.py", "print(int(input()))"),
    ]) else {
        return;
    };
    desk.judge(&["."]).assert(
        1,
        &[
            "wrong answer on [1, 2]",
            "Skipped 1 file: it is a program that reads standard input",
            "Skipped 1 file: it fails the examples",
        ],
    );
}

#[test]
fn a_reference_that_a_guess_leaves_unused_is_told() {
    if let Some(desk) = Desk::of(&[("폰켓몬/a.py", KINDS), ("폰켓몬/reference.py", KINDS)]) {
        desk.judge(&["폰켓몬/a.py", "--quick"])
            .assert(0, &["reference was not used", "a README with the examples"]);
    }
}

#[test]
fn one_renamed_parameter_does_not_excuse_a_type_error() {
    let source = "def solution(n, lost, spare): return n + None";
    if let Some(desk) = Desk::with("체육복.py", source) {
        desk.judge(&[".", "--quick"]).assert(1, &["runtime error"]);
    }
}

#[test]
fn a_named_problem_is_no_guess_and_a_readme_is_believed_first() {
    let Some(desk) = Desk::of(&[
        ("1845.py", "def solution(): return 0"),
        ("whole.py", "print(int(input()))"),
        ("p/README.md", &table(&["a | result", "[1,2] | 3"])),
        ("p/폰켓몬.py", SUM),
    ]) else {
        return;
    };
    desk.judge(&["1845", "1845.py", "--quick"])
        .assert(1, &["runtime error"]);
    desk.judge(&["1845", "whole.py", "--quick"])
        .assert(1, &["This is a program that reads standard input"]);
    desk.judge(&["p/폰켓몬.py"])
        .assert(0, &["passed the examples Problem: p"]);
}

#[test]
fn a_named_problem_finds_its_own_files_at_any_depth_and_no_others() {
    let names = [
        "kim.py",
        "lee/week1/폰켓몬.py",
        "12899.py",
        "구명보트.py",
        "lee/week1/notes.py",
        "BOJ_1260.py",
    ];
    if let Some(desk) = Desk::of(&names.map(|name| (name, KINDS))) {
        desk.judge(&["1845", ".", "--quick"]).assert(
            0,
            &[
                "2 files: 2 passed",
                "Skipped 3 files: not known to solve",
                "Skipped 1 file: the problem is another site's",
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
