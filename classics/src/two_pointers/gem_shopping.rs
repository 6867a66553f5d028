//! # 67258 · [카카오 인턴] 보석 쇼핑 · level 3 · efficiency tests
//!
//! `gems` names the gem on each shelf. Find the shortest run of shelves that has every
//! kind of gem, the earliest among equals. Return its first and its last shelf, counted
//! from 1.
//!
//! `gems`는 진열대마다 놓인 보석의 이름입니다. 모든 종류의 보석이 들어 있는 가장 짧은 구간을,
//! 길이가 같으면 가장 앞의 것을 찾습니다. 그 시작 번호와 끝 번호를 1부터 세어 구합니다.

use std::collections::{HashMap, HashSet};

use crate::prelude::*;

/// Try all runs, the shortest first and then from the left.
///
/// O(n³) time, O(n) space.
fn every_run(gems: &[String]) -> [usize; 2] {
    let kinds = |run: &[String]| run.iter().collect::<HashSet<_>>().len();
    let all_kinds = kinds(gems);
    for length in all_kinds..=gems.len() {
        if let Some(skipped) = gems.windows(length).position(|run| kinds(run) == all_kinds) {
            return [skipped + 1, skipped + length];
        }
    }
    unreachable!("all shelves together have every kind")
}

/// Add shelves at the right of a run, and drop spare gems at its left.
///
/// A gem at the left is spare if its kind comes again in the run, and then it stays
/// spare as the run grows. So the left end never moves back. No kind is ever lost, and
/// the number of keys in the map says how many the run has.
///
/// O(n) time, O(n) space.
fn sliding_run(gems: &[String]) -> [usize; 2] {
    let all_kinds = gems.iter().collect::<HashSet<_>>().len();
    let mut in_run: HashMap<&String, usize> = HashMap::new();
    let mut best = [1, gems.len()];
    let mut first = 0;
    for (last, gem) in gems.iter().enumerate() {
        *in_run.entry(gem).or_default() += 1;
        while in_run[&gems[first]] > 1 {
            *in_run.entry(&gems[first]).or_default() -= 1;
            first += 1;
        }
        if in_run.len() == all_kinds && last - first < best[1] - best[0] {
            best = [first + 1, last + 1];
        }
    }
    best
}

fn rules(check: &mut Rules, gems: &[String]) {
    check.length("gems", gems.len(), 1..=100_000);
    check.letters("gems[i]", gems, UPPER);
    check.lengths("gems[i]", gems.iter().map(String::len), 1..=10);
}

const EXAMPLES: &[Example] = &[
    (
        r#"["DIA", "RUBY", "RUBY", "DIA", "DIA", "EMERALD", "SAPPHIRE", "DIA"]"#,
        "[3, 7]",
    ),
    (r#"["AA", "AB", "AC", "AA", "AC"]"#, "[1, 3]"),
    (r#"["XYZ", "XYZ", "XYZ"]"#, "[1, 1]"),
    (r#"["ZZZ", "YYY", "NNNN", "YYY", "BBB"]"#, "[1, 5]"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"["A", "B", "B", "C", "A"]"#,
        english: "The first run with every kind is not the shortest, which ends on the last shelf.",
        korean: "모든 종류가 처음 모이는 구간보다 마지막 진열대에서 끝나는 구간이 더 짧습니다.",
    },
    Trap {
        input: r#"["A", "A", "B", "A"]"#,
        english: "Two runs are equally short, and the earlier counts.",
        korean: "길이가 같은 구간이 둘이므로 앞의 것이 답입니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let kinds = rng.one_of(&[2, 3, 4, n.isqrt() + 1, n]);
    (0..n).map(|_| gem(rng.usize(..kinds))).collect()
}

/// Many long runs have every kind. The gems lie in pairs, so none of those runs is
/// free of repeats, which would let a search stop there.
fn many_kinds(n: usize, _: &mut Rng) -> Input {
    let kinds = n.div_ceil(5);
    (0..n).map(|shelf| gem(shelf / 2 % kinds)).collect()
}

/// The answer is the whole shop, and the names are the longest.
fn all_different(n: usize, _: &mut Rng) -> Input {
    // From this number on, all names have five letters.
    (0..n).map(|shelf| gem(475_254 + shelf).repeat(2)).collect()
}

/// Every run has to reach the last shelf.
fn rare_at_the_end(n: usize, _: &mut Rng) -> Input {
    (1..n).map(|shelf| gem(shelf % 2)).chain([gem(2)]).collect()
}

fn gem(kind: usize) -> String {
    name_of(kind).to_uppercase()
}

classic! {
    solution(gems: Vec<String>) -> [usize; 2];
    approaches: [every_run if gems.len() <= 100, sliding_run];
    size: gems.len(), in 1..=100_000;
    shapes: [many_kinds, all_different, rare_at_the_end];
}
