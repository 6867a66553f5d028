//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashSet;

use super::{most_frequent_first, smallest_set_first};
use crate::prelude::*;

fn rules(check: &mut Rules, s: &str) {
    check.letters("s", [s], "0123456789{},");
    check.length("s", s.len(), 5..=1_000_000);
    let sets = read_sets(s);
    check.promise(
        pick(
            "s is a set of sets of numbers, none of which starts with 0",
            "s는 0으로 시작하지 않는 수들의 집합을 모은 집합입니다",
        ),
        || sets.is_some(),
    );
    let mut sets = sets.unwrap_or_default();
    check.each("tuple[i]", sets.iter().flatten(), 1..=100_000);
    check.length("tuple", sets.len(), 1..=500);
    check.promise(
        pick(
            "the sets have 1, 2, 3 … different numbers, and each contains the smaller ones",
            "집합의 원소는 중복 없이 1개, 2개, 3개, …이고, 큰 집합은 작은 집합을 포함합니다",
        ),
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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""{{11},{11,1}}""#,
            about: pick(
                "As text, one number is part of the other.",
                "문자열로 보면 한 수가 다른 수 안에 들어 있습니다.",
            ),
        },
        Trap {
            input: r#""{{100000},{1,100000}}""#,
            about: pick(
                "The largest number has six digits, and is the last index of an array of 100,001.",
                "가장 큰 원소는 여섯 자리여서, 배열로 세려면 100,001칸이 필요합니다.",
            ),
        },
    ]
}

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
    number: 64065;
    title: "튜플";
    level: 2;
    solution(s: String) -> Vec<usize>;
    approaches: [smallest_set_first, most_frequent_first];
    exam_exponent: Some(2);
    size: s.matches('{').count() - 1, in 1..=500;
    size_name: pick("length of the tuple", "튜플의 길이");
    shapes: [];
    timed_up_to: 100;
}
