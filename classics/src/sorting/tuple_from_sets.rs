//! # 64065 · 튜플 · level 2
//!
//! A tuple of different numbers is written as the sets of its first one, first two,
//! and so on: (2, 1) as `{{2},{2,1}}`. In `s`, the sets and the numbers within each
//! may stand in any order. Return the tuple.
//!
//! 서로 다른 수로 된 튜플을 앞의 한 개, 앞의 두 개, …를 모은 집합들로 나타냅니다. (2, 1)은
//! `{{2},{2,1}}`입니다. `s`에서는 집합의 순서도, 집합 안의 순서도 뒤섞여 있을 수 있습니다. 원래
//! 튜플을 구합니다.

use std::collections::{HashMap, HashSet};

use crate::prelude::*;

/// Sort the sets by size, and take from each the number that the one before lacks.
///
/// In the costs, n is the length of the tuple, so `s` has about n² numbers.
///
/// O(n³) time, O(n²) space.
fn smallest_set_first(s: &str) -> Vec<usize> {
    let mut sets: Vec<Vec<usize>> = s[2..s.len() - 2]
        .split("},{")
        .map(|set| set.split(',').flat_map(str::parse).collect())
        .collect();
    sets.sort_by_key(Vec::len);
    let mut tuple = Vec::new();
    for set in sets {
        let new = set.into_iter().find(|number| !tuple.contains(number));
        tuple.extend(new);
    }
    tuple
}

/// Sort the numbers by how often they are written.
///
/// The first is in every set, the second in all but one, and the last in one alone.
/// So the braces carry nothing that is needed, and any run of digits is a number.
///
/// O(n²) time, O(n) space.
fn most_frequent_first(s: &str) -> Vec<usize> {
    let mut counts: HashMap<usize, usize> = HashMap::new();
    for number in s.split(['{', '}', ',']).flat_map(str::parse) {
        *counts.entry(number).or_default() += 1;
    }
    let mut tuple: Vec<usize> = counts.keys().copied().collect();
    tuple.sort_by(|a, b| counts[b].cmp(&counts[a]));
    tuple
}

fn rules(check: &mut Rules, s: &str) {
    check.letters("s", [s], "0123456789{},");
    check.length("s", s.len(), 5..=1_000_000);
    let sets = read_sets(s);
    check.promise(
        "s is a set of sets of numbers, none of which starts with 0",
        "s는 0으로 시작하지 않는 수들의 집합을 모은 집합입니다",
        || sets.is_some(),
    );
    let mut sets = sets.unwrap_or_default();
    check.each("tuple[i]", sets.iter().flatten(), 1..=100_000);
    check.length("tuple", sets.len(), 1..=500);
    check.promise(
        "the sets have 1, 2, 3 … different numbers, and each contains the smaller ones",
        "집합의 원소는 중복 없이 1개, 2개, 3개, …이고, 큰 집합은 작은 집합을 포함합니다",
        || {
            sets.sort_by_key(Vec::len);
            let mut seen: HashSet<usize> = HashSet::new();
            (1..).zip(&sets).all(|(size, set)| {
                seen.extend(set);
                [
                    set.len(),
                    seen.len(),
                    set.iter().collect::<HashSet<_>>().len(),
                ] == [size; 3]
            })
        },
    );
}

fn read_sets(s: &str) -> Option<Vec<Vec<usize>>> {
    let number = |digits: &str| number_of(digits).filter(|_| !digits.starts_with('0'));
    let sets = s.strip_prefix("{{")?.strip_suffix("}}")?.split("},{");
    sets.map(|set| set.split(',').map(number).collect())
        .collect()
}

const EXAMPLES: &[Example] = &[
    (r#""{{2},{2,1},{2,1,3},{2,1,3,4}}""#, "[2, 1, 3, 4]"),
    (r#""{{1,2,3},{2,1},{1,2,4,3},{2}}""#, "[2, 1, 3, 4]"),
    (r#""{{20,111},{111}}""#, "[111, 20]"),
    (r#""{{123}}""#, "[123]"),
    (r#""{{4,2,3},{3},{2,3,4,1},{2,3}}""#, "[3, 2, 4, 1]"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""{{11},{11,1}}""#,
        english: "As text, one number is part of the other.",
        korean: "문자열로 보면 한 수가 다른 수 안에 들어 있습니다.",
    },
    Trap {
        input: r#""{{100000},{1,100000}}""#,
        english: "The largest number has six digits, and is the last index of an array of 100,001.",
        korean: "가장 큰 원소는 여섯 자리여서, 배열로 세려면 100,001칸이 필요합니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 100_000).max(n);
    let tuple = rng.distinct(n, 1..=highest);
    let set = |size| {
        rng.shuffled(tuple[..size].iter().map(usize::to_string))
            .join(",")
    };
    let sets: Vec<String> = (1..=n).map(set).collect();
    ["{{", &rng.shuffled(sets).join("},{"), "}}"].concat()
}

classic! {
    solution(s: String) -> Vec<usize>;
    approaches: [smallest_set_first, most_frequent_first];
    size: s.matches('{').count() - 1, in 1..=500;
    shapes: [];
    timed_up_to: 100;
}
