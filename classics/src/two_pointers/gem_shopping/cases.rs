//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_run, sliding_run};
use crate::prelude::*;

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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["A", "B", "B", "C", "A"]"#,
            about: pick(
                "The first run with every kind is not the shortest, which ends on the last shelf.",
                "모든 종류가 처음 모이는 구간보다 마지막 진열대에서 끝나는 구간이 더 짧습니다.",
            ),
        },
        Trap {
            input: r#"["A", "A", "B", "A"]"#,
            about: pick(
                "Two runs are equally short, and the earlier counts.",
                "길이가 같은 구간이 둘이므로 앞의 것이 답입니다.",
            ),
        },
    ]
}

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
    number: 67258;
    title: "[카카오 인턴] 보석 쇼핑";
    level: 3;
    has_efficiency_tests: true;
    solution(gems: Vec<String>) -> [usize; 2];
    approaches: [every_run if gems.len() <= 100, sliding_run];
    exam_exponent: Some(1);
    size: gems.len(), in 1..=100_000;
    shapes: [many_kinds, all_different, rare_at_the_end];
}
