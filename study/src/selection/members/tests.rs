//! The layouts that study groups use.

use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;
use unicode_normalization::UnicodeNormalization;

use super::{Members, ProblemFiles, names_of};
use crate::catalog;

/// The members, for these files of 체육복 and of 다트 게임.
fn members(gym: &[&str], darts: &[&str], folders: &[&str]) -> Members {
    let paths = |paths: &[&str]| paths.iter().map(PathBuf::from).collect::<Vec<_>>();
    let problems = [("42862", gym), ("17682", darts)].map(|(number, files)| ProblemFiles {
        names: names_of(&catalog::find(number).unwrap().task),
        files: paths(files),
    });
    Members::of(&problems, &paths(folders))
}

fn owner<'a>(members: &'a Members, file: &str) -> Option<&'a str> {
    Some(&members.names[*members.owners.get(Path::new(file))?])
}

#[test]
fn every_usual_layout_tells_the_same_members() {
    // Kim and Lee solve the first problem, and Park alone the second.
    for [kims, lees, parks] in [
        ["kim/체육복.py", "lee/42862.js", "park/다트 게임.py"],
        [
            "./g/kim/lv1/42862. 체육복/체육복.py",
            "./g/lee/greedy/체육복.py",
            "./g/park/17682.py",
        ],
        [
            "체육복/kim.py",
            "체육복/lee.java",
            "level01.[1차]_다트_게임/park.py",
        ],
        [
            "1주차/체육복_kim.py",
            "1주차/lee-Q42862 (2).py",
            "2주차/다트_게임_park_v2.py",
        ],
        [
            "1월/kim/체육복.py",
            "2월/lee/체육복.py",
            "2월/park/17682.py",
        ],
        ["py/kim/체육복.py", "js/lee/체육복.js", "js/park/17682.js"],
        ["kim42862.py", "A_체육복_lee.py", "B_17682park.py"],
        ["week1/kim/a.py", "week1/lee/a.py", "week2/park/b.py"],
        [
            "42862/kim/Solution.java",
            "42862/lee/Solution.java",
            "17682/park/Solution.java",
        ],
        [
            "python/kim/체육복.py",
            "java/240105/lee/01체육복.java",
            "dart-game/park.py",
        ],
    ] {
        let members = members(&[kims, lees], &[parks], &[]);
        assert_eq!(members.names, ["kim", "lee", "park"], "{kims}");
        let owners = [kims, lees, parks].map(|file| owner(&members, file).unwrap());
        assert_eq!(owners, ["kim", "lee", "park"], "{kims}");
    }
}

#[test]
fn a_name_is_kept_as_written_and_counts_once() {
    let decomposed: String = "체육복_김철수.py".nfd().collect();
    let found = members(
        &[&decomposed, "체육복_Go-yj.py", "체육복_20231234.py"],
        &["다트게임_김철수.py", "다트게임_go_yj.py"],
        &[],
    );
    assert_eq!(found.names, ["20231234", "Go-yj", "김철수"]);
    let numbered = members(&["user_1/체육복.py", "user_2/체육복.py"], &[], &[]);
    assert_eq!(numbered.names, ["user_1", "user_2"]);
}

#[test]
fn two_tries_are_one_members_and_a_topic_is_no_member() {
    let tries = members(
        &[
            "kim/체육복/old.py",
            "kim/체육복/new.py",
            "lee/체육복/old.py",
        ],
        &[],
        &[],
    );
    assert_eq!(tries.names, ["kim", "lee"]);
    let topics = members(
        &["easy/체육복/kim.py", "easy/체육복/lee.py"],
        &[
            "easy/17682/kim.py",
            "easy/17682/lee.py",
            "hard/17682/lee.py",
        ],
        &[],
    );
    assert_eq!(topics.names, ["kim", "lee"]);
}

#[test]
fn a_folder_without_a_solution_is_a_member_only_beside_other_members() {
    let folders = [
        "g",
        "g/choi",
        "g/docs",
        "g/kim",
        "g/kim/old",
        "g/lee",
        "g/week2",
    ];
    let by_folder = members(&["g/kim/체육복.py", "g/lee/체육복.py"], &[], &folders);
    assert_eq!(by_folder.names, ["choi", "kim", "lee"]);
    let by_name = members(&["g/체육복_kim.py", "g/체육복_lee.py"], &[], &folders);
    assert_eq!(by_name.names, ["kim", "lee"]);
}

#[test]
fn a_misspelt_title_makes_no_members_of_the_problems_folders() {
    let folders = ["g/체육복", "g/채육복", "g/17682", "g/내적"];
    let darts = ["g/17682/kim.py", "g/17682/lee.js", "g/17682/lee.py"];
    let known = members(&["g/체육복/kim.py", "g/채육복/lee.py"], &darts, &folders);
    assert_eq!(known.names, ["kim", "lee"]);
    // Nothing tells which part of this path is the newcomer's name.
    let new = members(&["g/체육복/kim.py", "g/채육복/park.py"], &darts, &folders);
    assert_eq!(new.names, ["kim", "lee", "채육복"]);
}

#[test]
fn names_of_approaches_are_no_members() {
    let gym = ["체육복_quick.py", "체육복_plain.py"];
    let found = members(&gym, &["17682_regex.py", "17682_loop.py"], &[]);
    assert!(found.names.is_empty(), "{:?}", found.names);
}

#[test]
fn one_persons_repository_has_no_members() {
    let folders = ["greedy", "strings"];
    for gym in [
        &["greedy/체육복.py"][..],
        &[
            "greedy/체육복.py",
            "greedy/체육복.java",
            "greedy/체육복_2.py",
        ],
        &["week1/체육복.py", "week5/체육복_복습.py"],
    ] {
        let members = members(gym, &["strings/다트 게임.py"], &folders);
        assert!(
            members.names.is_empty() && members.owners.is_empty(),
            "{gym:?}"
        );
    }
}
