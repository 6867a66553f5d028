//! The rules as tables: a file's evidence, and the decision in a few words.

use std::{path::Path, sync::LazyLock};

use pretty_assertions::assert_eq;

use super::{Which, decide};
use crate::{
    reading::{Statement, site::url},
    selection::{
        built_in::BuiltIn,
        evidence::{Evidence, Folder, Named, Place},
    },
};

static BUILT_IN: LazyLock<BuiltIn> = LazyLock::new(BuiltIn::new);

/// A `solution` with one parameter, as 폰켓몬 (1845) has.
const ONE: &str = "def solution(a): return 0";
const SUMS: &str = "## Examples\n|a|result|\n|-|-|\n|[1,2]|3|\n";
const EXAMPLE_OF_1845: &str = "## Examples\n|nums|result|\n|-|-|\n|[3,1,2,3]|2|\n";

#[derive(Clone, Copy)]
struct Case<'a> {
    path: &'a str,
    source: &'a str,
    readme: Option<&'a str>,
    named: Option<u32>,
    place: Place,
}

/// A file that was found in a folder, with no README, by a command that names no problem.
fn found(path: &str) -> Case<'_> {
    Case {
        path,
        source: ONE,
        readme: None,
        named: None,
        place: Place::Deeper,
    }
}

impl<'a> Case<'a> {
    fn with(self, source: &'a str) -> Self {
        Self { source, ..self }
    }

    fn beside(self, readme: &'a str) -> Self {
        Self {
            readme: Some(readme),
            ..self
        }
    }

    fn under(self, number: u32, place: Place) -> Self {
        Self {
            named: Some(number),
            place,
            ..self
        }
    }

    fn as_argument(self) -> Self {
        Self {
            place: Place::Argument,
            ..self
        }
    }

    /// A `?` at the end means that the file is not blamed if it passes no example.
    fn decision(self) -> String {
        let file = Path::new("/").join(self.path);
        let folder = Folder {
            path: file.parent().unwrap().to_owned(),
            readme: self.readme.map(Statement::parse),
        };
        let task = self
            .named
            .map(|number| &BUILT_IN.with_number(number).unwrap().task);
        let evidence = Evidence {
            named: task.map(|task| Named { task, folder: None }),
            place: self.place,
            file: &file,
            source: Some(self.source),
            folder: &folder,
        };
        let decision = match decide(&evidence, &BUILT_IN) {
            Ok(decision) => decision,
            Err(reason) => return format!("{reason:?}"),
        };
        let problem = match decision.problem {
            Which::Named => self.named.unwrap().to_string(),
            Which::BuiltIn(problem) => problem.task.number.unwrap().to_string(),
            Which::Own(own) => own
                .number
                .map_or("own".into(), |number| format!("own {number}")),
        };
        let sign = decision.guessed_from.map(|sign| format!(" by {sign:?}"));
        let doubt = if decision.may_solve_another { "?" } else { "" };
        problem + &sign.unwrap_or_default() + doubt
    }
}

#[track_caller]
fn assert_decisions(table: &[(Case, &str)]) {
    let decided: Vec<_> = table
        .iter()
        .map(|(case, _)| (case.path, case.decision()))
        .collect();
    let wanted: Vec<_> = table
        .iter()
        .map(|&(case, wanted)| (case.path, wanted.to_owned()))
        .collect();
    assert_eq!(decided, wanted);
}

fn linking(number: u32) -> String {
    format!("# {}\n{ONE}", url(number))
}

fn labelled(number: u32) -> String {
    format!("[문제 링크]({})\n", url(number))
}

#[test]
fn a_link_a_number_or_a_title_gives_a_guess() {
    let stale_link = format!("# 폰켓몬\n{}", linking(42885));
    assert_decisions(&[
        (
            found("폰켓몬/a.py").with(&stale_link),
            "1845 by FolderName?",
        ),
        (found("Pokemon.py").with(&linking(1845)), "1845 by Url?"),
        (found("백준/a.py").with(&linking(1845)), "1845 by Url?"),
        (found("Q_1845.py"), "1845 by FileName?"),
        (found("프로그래머스_Lv.1_폰켓몬.py"), "1845 by FileName?"),
        (found("pg014_폰켓몬.py"), "1845 by FileName?"),
        (found("pg234_석유_시추.py"), "250136 by FileName?"),
        (
            found("［PCCP 기출문제］ 2번 ／ 석유 시추.py"),
            "250136 by FileName?",
        ),
        (found("폰켓몬_kim.py"), "1845 by FileName?"),
        (found("2024. 상반기/폰켓몬.py"), "1845 by FileName?"),
        (found("240105. 스터디/폰켓몬.py"), "1845 by FileName?"),
        (found("level01.폰켓몬/6047198844.py"), "1845 by FolderName?"),
        (found("1845. array/a.py"), "1845 by FolderName?"),
        (found("LEVEL1/소수찾기.py"), "12921 by FileName?"),
        (found("위장.py"), "42578 by FileName?"),
        (found("압축-가장 큰 수.py"), "42746 by FileName?"),
        (found("a.py").beside(&url(1845)), "1845 by Readme?"),
        (found("폰켓몬.py").as_argument(), "1845 by FileName"),
    ]);
}

#[test]
fn there_is_no_guess_where_signs_are_missing_or_disagree() {
    let of_baekjoon = format!("# 백준 2747\n{ONE}");
    assert_decisions(&[
        (found("폰켓몬 도감.py"), "Unknown { has_readme: false }"),
        (
            found("a.py").beside("# Notes"),
            "Unknown { has_readme: true }",
        ),
        (
            found("PCCP 모의고사/외톨이 알파벳.py"),
            "Unknown { has_readme: false }",
        ),
        (found("918455.py"), "NotBuiltIn(918455)"),
        (found("백준/1845.py"), "OtherSite"),
        (found("BOJ_1845.py"), "OtherSite"),
        (found("피보나치 수.py").with(&of_baekjoon), "OtherSite"),
        (found("42885_폰켓몬.py"), "Ambiguous([1845, 42885])"),
        (found("구명보트/폰켓몬.py"), "Ambiguous([1845, 42885])"),
        (
            found("폰켓몬.py").with(&linking(55555)),
            "Ambiguous([1845, 55555])",
        ),
        (
            found("a.py").with(&linking(55555)).beside(&url(1845)),
            "Ambiguous([1845, 55555])",
        ),
        (found("소수 찾기.py"), "Ambiguous([12921, 42839])"),
    ]);
}

#[test]
fn a_readme_comes_before_any_name() {
    let (own, two_links) = (labelled(55555) + SUMS, labelled(42885) + &labelled(1845));
    let (like_1845, like_55555) = (url(1845) + "\n" + SUMS, url(55555) + "\n" + SUMS);
    assert_decisions(&[
        (found("a.py").beside(&labelled(1845)), "1845"),
        (found("a.py").beside(&own), "own 55555"),
        (found("a.py").beside(&labelled(55555)), "Table(NoTable)"),
        (
            found("a.py").beside("[문제 링크](https://example.com/1)"),
            "OtherSite",
        ),
        (found("55555. 합/a.py").beside(SUMS), "own 55555"),
        (found("2024.01.05 sum/a.py").beside(SUMS), "own"),
        (found("a.py").beside(&like_55555), "own 55555"),
        // A name or a mention brings in a built-in problem only if the table agrees.
        (found("폰켓몬/a.py").beside(EXAMPLE_OF_1845), "1845"),
        (found("1845. sum/a.py").beside(SUMS), "own"),
        (found("a.py").beside(&like_1845), "own"),
        (found("폰켓몬.py").beside(&two_links), "1845 by FileName?"),
        (found("폰켓몬.py").beside(SUMS).as_argument(), "own"),
        (
            found("reference.py").beside(SUMS).as_argument(),
            "SetupFile",
        ),
    ]);
}

#[test]
fn a_found_file_with_another_problems_name_is_skipped_or_spared() {
    let titled = format!("# 두 수의 합 구하기\n{SUMS}");
    assert_decisions(&[
        (found("폰켓몬.py").beside(SUMS), "OtherProblem"),
        (found("12909.py").beside(&labelled(1845)), "OtherProblem"),
        (found("55555.py").beside(&labelled(1845)), "OtherProblem"),
        (found("55555.py").beside(SUMS), "own?"),
        (found("삼총사.py").beside(SUMS), "own?"),
        (found("배열 두 배 만들기.py").beside(&titled), "own?"),
        (found("두 수의 합 구하기.py").beside(&titled), "own"),
        (found("홍길동.py").beside(&titled), "own"),
    ]);
}

#[test]
fn a_found_file_needs_a_solution_with_that_many_parameters() {
    assert_decisions(&[
        (found("1845.py").with("print(int(input()))"), "NoSolution"),
        (
            found("1845.py").with("# A solution.\nprint(3)"),
            "NoSolution",
        ),
        (
            found("1845.py").with("def solution(): return 0"),
            "NoSolution",
        ),
        (
            found("1845.js").with("function solution(a, b) {}"),
            "NoSolution",
        ),
        (
            found("1845.cpp").with("int solution(int a, int b) {}"),
            "NoSolution",
        ),
        (
            found("a.py").with("def solution(a, b): pass").beside(SUMS),
            "NoSolution",
        ),
        (
            found("1845.py").with("def solution(a, memo={}): pass"),
            "1845 by FileName?",
        ),
        (
            found("1845.py").with("def main():\n    solution = best\n"),
            "NoSolution",
        ),
        (found("1845.c"), r#"Language("c")"#),
        (
            found("1845.py").with("print(3)").as_argument(),
            "1845 by FileName",
        ),
    ]);
}

#[test]
fn a_named_problem_takes_its_own_files_and_those_that_were_pointed_at() {
    use Place::{Argument, Deeper, Inside};
    assert_decisions(&[
        (
            found("구명보트.py").beside(SUMS).under(1845, Argument),
            "1845",
        ),
        (found("kim.py").under(1845, Inside), "1845"),
        (found("폰켓몬.py").under(1845, Inside), "1845"),
        (found("배열 두 배 만들기.py").under(1845, Inside), "1845?"),
        (
            found("lee/폰켓몬.py").under(1845, Deeper),
            "1845 by FileName?",
        ),
        (
            found("lee/a.py")
                .beside(EXAMPLE_OF_1845)
                .under(1845, Deeper),
            "1845",
        ),
        (
            found("소수 찾기.py").under(12921, Deeper),
            "12921 by FileName?",
        ),
        (
            found("lv2/소수 찾기.py").under(12921, Deeper),
            "OtherProblem",
        ),
        (found("lee/notes.py").under(1845, Deeper), "OtherProblem"),
        (found("구명보트.py").under(1845, Inside), "OtherProblem"),
        (found("55555.py").under(1845, Inside), "OtherProblem"),
        (
            found("a.py").beside(SUMS).under(1845, Inside),
            "OtherProblem",
        ),
        (
            found("a.py").beside(&labelled(55555)).under(1845, Inside),
            "OtherProblem",
        ),
        (found("BOJ_1260.py").under(1845, Inside), "OtherSite"),
    ]);
}
