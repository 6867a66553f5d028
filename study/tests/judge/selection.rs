//! Which problem a file is given, and which files are skipped.

use pretty_assertions::assert_eq;

use crate::{
    desk::{Desk, LETTERS},
    sources::{letters, readme, table},
};

const SUM: &str = "def solution(a): return sum(a)";
const MAX: &str = "def solution(a): return max(a)";

fn sums() -> String {
    table(&["a | result", "[1,2] | 3"])
}

/// Two problems, each with a right file.
fn two_folders(one: &str, other: &str) -> Option<Desk> {
    Desk::of(&[
        (&format!("{one}/README.md"), &sums()),
        (&format!("{one}/a.py"), SUM),
        (
            &format!("{other}/README.md"),
            &table(&["a | result", "[1,2] | 2"]),
        ),
        (&format!("{other}/b.py"), MAX),
    ])
}

#[test]
fn a_problem_is_not_told_by_a_date_or_a_name() {
    if let Some(desk) = two_folders("2024.01.05 sum", "2024.01.06 max") {
        desk.judge(&[".", "--problem-dir", "2024.01.05 sum", "--list-skipped"])
            .assert(
                0,
                &[
                    "1 file: 1 passed",
                    "not known to solve this problem.",
                    "2024.01.06 max",
                ],
            );
    }
    if let Some(desk) = two_folders("x/week1", "y/week1") {
        desk.finish(&mut desk.command(&["compare", "x/week1", "y/week1", "--plot", "a.svg"]))
            .assert(2, &["the files solve 2"]);
    }
}

#[test]
fn a_link_that_is_only_mentioned_does_not_choose_the_problem() {
    let mention =
        "Similar to https://school.programmers.co.kr/learn/courses/30/lessons/17682 in spirit.\n";
    if let Some(desk) = Desk::of(&[
        ("p/README.md", &(mention.to_owned() + &sums())),
        ("p/a.py", SUM),
    ]) {
        desk.judge(&["p/a.py", "--quick"])
            .assert(0, &["a.py: passed the examples Problem: p · P"]);
    }
}

#[test]
fn a_mentioned_link_neither_excuses_a_typo_nor_retypes_the_answers() {
    for (number, row, status, says) in [
        (17682, "[1,2 | 3", 2, "is not JSON"),
        // The answers of 12899 are digits in a string.
        (12899, "[1,2] | 3", 0, "passed the examples"),
    ] {
        let readme = format!(
            "Like https://school.programmers.co.kr/learn/courses/30/lessons/{number}\n{}",
            table(&["a | result", row, "[4] | 4"])
        );
        if let Some(desk) = Desk::of(&[("p/README.md", &readme), ("p/a.py", SUM)]) {
            desk.judge(&["p/a.py"]).assert(status, &[says]);
        }
    }
}

#[test]
fn another_sites_problem_is_judged_when_its_folder_is_named() {
    let linked = sums() + "\n[문제 링크](https://example.com/problems/x)\n";
    if let Some(desk) = Desk::of(&[("README.md", &linked), ("a.py", SUM)]) {
        desk.judge(&["a.py"])
            .assert(2, &["the problem is another site's", "--problem-dir"]);
        desk.judge(&["a.py", "--problem-dir", "."])
            .assert(0, &["1 of 1 example passed"]);
    }
}

#[test]
fn a_folder_with_a_crates_name_is_chosen_with_a_dot() {
    if let Some(desk) = Desk::of(&[("secret-map/README.md", &sums()), ("secret-map/a.py", SUM)]) {
        desk.judge(&["secret-map"])
            .assert(2, &["was read as the name of a problem", "./secret-map"]);
        desk.judge(&["./secret-map"])
            .assert(0, &["1 passed the examples"]);
    }
}

#[test]
fn a_number_that_is_also_a_folder_is_the_problem_before_a_file() {
    let right = "def solution(nums): return min(len(set(nums)), len(nums) // 2)";
    let Some(desk) = Desk::of(&[
        ("1845/README.md", &sums()),
        ("1845/a.py", SUM),
        ("b.py", right),
        ("955555/c.py", SUM),
    ]) else {
        return;
    };
    desk.judge(&["1845"]).assert(0, &["1 passed the examples"]);
    desk.judge(&["1845", "b.py", "--quick"])
        .assert(0, &["b.py: passed", "write ./1845"]);
    desk.judge(&["1845", "955555", "b.py"])
        .assert(2, &["1 passed the examples", "cannot judge b.py"]);
    let done = desk.judge(&["1845", "1845/a.py", "--quick"]);
    done.assert(1, &["wrong answer", "폰켓몬"]);
    assert_eq!((done.out.matches("a.py").count(), &*done.errors), (1, ""));

    let mut inside = desk.command(&["judge", "955555", "c.py"]);
    desk.finish(inside.current_dir(desk.path().join("955555")))
        .assert(2, &["unknown problem", "paste its page"]);
}

#[test]
fn no_file_is_judged_twice() {
    if let Some(desk) = Desk::of(&[("p/README.md", &sums()), ("p/a.py", SUM)]) {
        let done = desk.judge(&[".", "p", "p/a.py", "./p/a.py", "--json"]);
        assert_eq!(done.assert(0, &[]).json().len(), 1);
        desk.judge(&[".", "p/a.py"])
            .assert(0, &["1 of 1 example passed", "1 file: 1 passed"]);
    }
}

#[test]
fn a_reference_that_a_crate_overrules_is_told() {
    let right = letters("py", "", "");
    let statement = readme(142_086, &[]);
    if let Some(desk) = Desk::of(&[
        ("README.md", &statement),
        ("reference.py", &right),
        ("a.py", &right),
    ]) {
        desk.judge(&["a.py", "--quick"])
            .assert(0, &["reference was not used", LETTERS]);
    }
}

#[test]
fn only_a_gitignore_skips_files_and_it_is_told() {
    let Some(desk) = Desk::of(&[
        (".ignore", "a.py"),
        ("repo/.gitignore", "b.py\nbuild/"),
        ("repo/README.md", &sums()),
        ("repo/a.py", SUM),
        ("repo/b.py", MAX),
        ("repo/build/c.py", MAX),
    ]) else {
        return;
    };
    std::fs::create_dir(desk.path().join("repo/.git")).unwrap();
    let says = [
        "1 file: 1 passed",
        "Skipped 1 file: a .gitignore matches",
        "Skipped 1 folder: a .gitignore matches",
    ];
    desk.judge(&["repo"]).assert(0, &says);
    desk.judge(&["repo", "--list-skipped"])
        .assert(0, &["b.py", "build"]);
    desk.judge(&["repo/b.py"]).assert(1, &["wrong answer"]);
}

#[test]
fn a_faulty_gitignore_above_the_folder_is_named() {
    if let Some(desk) = Desk::of(&[
        (".gitignore", "[z-a]"),
        ("p/README.md", &sums()),
        ("p/a.py", SUM),
    ]) {
        std::fs::create_dir(desk.path().join(".git")).unwrap();
        desk.judge(&["p"]).assert(0, &["passed", "invalid range"]);
    }
}

#[test]
fn a_folders_files_are_found_by_any_of_a_languages_extensions() {
    let cpp = "int solution(std::vector<int> a) { return a[0] + a[1]; }";
    if let Some(desk) = Desk::of(&[("README.md", &sums()), ("a.python3", SUM), ("b.c++", cpp)]) {
        desk.judge(&["."]).assert(0, &["2 files: 2 passed"]);
    }
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_followed() {
    let files = [
        ("real/README.md", &*sums()),
        ("real/a.py", MAX),
        ("repo/README.md", ""),
    ];
    if let Some(desk) = Desk::of(&files) {
        std::os::unix::fs::symlink("../real", desk.path().join("repo/p")).unwrap();
        desk.judge(&["repo"])
            .assert(1, &["wrong answer on [1, 2] · repo/p/a.py"]);
        std::os::unix::fs::symlink(".", desk.path().join("repo/again")).unwrap();
        desk.judge(&["repo"])
            .assert(1, &["1 file: 1 wrong answer", "a link leads back"]);
    }
}

#[test]
fn a_path_can_be_copied_from_any_message() {
    let long = format!("{}가\u{2005}나", "a long name ".repeat(8));
    let [broken, gone] = ["a.py", "gone.py"].map(|name| format!("{long}/{name}"));
    let Some(desk) = Desk::with(&broken, "def") else {
        return;
    };
    let done = desk.judge(&[LETTERS, &broken, &gone]);
    // One is in its report and the table, and the other in an error and the table.
    let all = done.out + &done.errors;
    assert_eq!(
        [&broken, &gone].map(|path| all.matches(path).count()),
        [2, 2],
        "{all}"
    );
}
