//! # Ranking search
//!
//! Each of `info` is an applicant's language, field, career, food and score, such as
//! `java backend junior pizza 150`. Each of `query` names the same four things and a least
//! score, such as `cpp and - and senior and pizza 250`, where `-` allows anything. For each
//! query, return how many applicants match all four and have at least that score.
//!
//! ## Hints
//!
//! 1. 50,000 applicants for each of 100,000 queries make five billion checks, which is far
//!    too many. Leaving the score aside, how many different queries can there be?
//!
//! 2. Only 4 × 3 × 3 × 3 = 108, and an applicant matches 16 of them. Make a sorted list of
//!    scores for each beforehand, and answer a query with a binary search.
//!
//! ## Which to use
//!
//! Write `list-per-condition`, which needs one search a query. `list-per-group` stores each
//! score only once, but searches up to 24 lists a query. `check-everyone` is only a check.

pub mod cases;

use std::collections::HashMap;

/// Compare every applicant with every query, word by word.
///
/// O(nq) time, O(n + q) space, where n is the number of applicants and q that of queries.
fn check_everyone(info: &[String], query: &[String]) -> Vec<usize> {
    let applicants: Vec<Vec<&str>> = info.iter().map(|line| line.split(' ').collect()).collect();
    let score = |words: &[&str]| words[4].parse::<usize>().expect("a score");
    let count = |line: &String| {
        let wanted: Vec<&str> = line.split(' ').filter(|&word| word != "and").collect();
        let fits = |applicant: &&Vec<&str>| {
            (0..4).all(|item| wanted[item] == "-" || wanted[item] == applicant[item])
                && score(applicant) >= score(&wanted)
        };
        applicants.iter().filter(fits).count()
    };
    query.iter().map(count).collect()
}

/// Group the applicants by their four choices, and search each group that a query allows.
///
/// There are at most 3 × 2 × 2 × 2 = 24 groups, and nobody is in two, so the counts add up.
///
/// O((n + q) log n) time, O(n + q) space, where n is the number of applicants and q that of queries.
fn list_per_group(info: &[String], query: &[String]) -> Vec<usize> {
    let mut groups: HashMap<_, Vec<usize>> = HashMap::new();
    for (choices, score) in info.iter().map(|line| read(line)) {
        groups.entry(choices).or_default().push(score);
    }
    for scores in groups.values_mut() {
        scores.sort_unstable_by(|a, b| b.cmp(a));
    }
    let count = |(wanted, least): ([u8; 4], usize)| {
        groups
            .iter()
            .filter(|(choices, _)| (0..4).all(|item| [b'-', choices[item]].contains(&wanted[item])))
            .map(|(_, scores)| scores.partition_point(|&score| score >= least))
            .sum()
    };
    query.iter().map(|line| count(read(line))).collect()
}

/// File each score under all 16 conditions that it meets, and search one list a query.
///
/// A condition that an applicant meets has, in each of its four places, either their own
/// choice or `-`. In a sorted list, those who pass are all from the first that does.
///
/// O((n + q) log n) time, O(n + q) space, where n is the number of applicants and q that of queries.
fn list_per_condition(info: &[String], query: &[String]) -> Vec<usize> {
    let mut lists: HashMap<[u8; 4], Vec<usize>> = HashMap::new();
    for (choices, score) in info.iter().map(|line| read(line)) {
        // Each bit says whether one of the choices is replaced by `-`.
        for blanks in 0..16 {
            let condition = [0, 1, 2, 3].map(|item| {
                if blanks >> item & 1 == 1 {
                    b'-'
                } else {
                    choices[item]
                }
            });
            lists.entry(condition).or_default().push(score);
        }
    }
    for scores in lists.values_mut() {
        scores.sort_unstable();
    }
    let count = |(condition, least)| {
        lists.get(&condition).map_or(0, |scores: &Vec<usize>| {
            scores.len() - scores.partition_point(|&score| score < least)
        })
    };
    query.iter().map(|line| count(read(line))).collect()
}

/// The four choices and the score. A first letter is enough to tell a choice from its rivals.
fn read(line: &str) -> ([u8; 4], usize) {
    let mut words = line.split_ascii_whitespace().filter(|&word| word != "and");
    let mut next = || words.next().expect("five words");
    let choices = [next(), next(), next(), next()].map(|word| word.as_bytes()[0]);
    (choices, next().parse().expect("a score"))
}
