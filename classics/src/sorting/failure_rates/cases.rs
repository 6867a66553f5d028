//! The rules of the input, and the inputs that solutions are tried on.

use super::{pick_the_worst, sort_fractions, sort_players};
use crate::prelude::*;

fn rules(check: &mut Rules, last_stage: usize, stages: &[usize]) {
    check.value("N", last_stage, 1..=500);
    check.length("stages", stages.len(), 1..=200_000);
    check.each("stages[i]", stages, up_to("N + 1", 1..=last_stage + 1));
}

const EXAMPLES: &[Example] = &[
    ("5, [2, 1, 2, 6, 2, 4, 3, 3]", "[3, 4, 2, 1, 5]"),
    ("4, [4, 4, 4, 4, 4]", "[4, 1, 2, 3]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "2, [1, 1]",
            about: pick(
                "Nobody reaches the last stage, so its rate would be 0 divided by 0.",
                "마지막 스테이지에 도달한 사람이 없어서 실패율을 그대로 계산하면 0을 0으로 나누게 됩니다.",
            ),
        },
        Trap {
            input: "3, [1, 1, 2, 4]",
            about: pick(
                "Two stages have the same rate, 2/4 and 1/2, and the lower number comes first.",
                "두 스테이지의 실패율이 2/4와 1/2로 같으므로 번호가 작은 쪽이 먼저입니다.",
            ),
        },
        Trap {
            input: "11, [12]",
            about: pick(
                "All rates are 0, and stage 10 must not come before stage 2 as it would as text.",
                "실패율이 모두 0인데, 번호를 문자열로 비교하면 10이 2보다 앞에 옵니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let most_stages = rng.ceiling(n / 2, 500.min(10 + n));
    let last_stage = rng.usize(1..=most_stages);
    let farthest = if rng.bool() {
        last_stage + 1
    } else {
        rng.usize(1..=last_stage)
    };
    (last_stage, rng.list(n, 1..=farthest))
}

/// The stages grow with the players, up to 500.
fn many_stages(n: usize, rng: &mut Rng) -> Input {
    let last_stage = (n / 400).max(2);
    (last_stage, rng.list(n, 1..=last_stage + 1))
}

/// The second stage's rate is higher, but by too little for a 32-bit `float`.
fn nearly_tied(n: usize, _: &mut Rng) -> Input {
    let at_first = n / 2 + 1;
    let at_second = at_first * (n - at_first) / n + 1;
    let mut stages = [vec![1; at_first], vec![2; at_second]].concat();
    stages.resize(n, 3);
    (2, stages)
}

/// Two crowded stages, whose fractions overflow 32 bits when they are cross-multiplied.
fn crowded(n: usize, _: &mut Rng) -> Input {
    let mut stages = [vec![1; n / 4], vec![2; n / 2]].concat();
    stages.resize(n, 3);
    (2, stages)
}

/// Whether two rates differ by less than the 23 bits of a `float` can be sure to show.
fn floats_would_tie(last_stage: usize, stages: &[usize]) -> bool {
    let mut stuck = vec![0_u64; last_stage + 2];
    for &stage in stages {
        stuck[stage] += 1;
    }
    let reached = |stage: usize| stuck[stage..].iter().sum::<u64>();
    sort_fractions(last_stage, stages).windows(2).any(|pair| {
        let higher = stuck[pair[0]] * reached(pair[1]);
        let lower = stuck[pair[1]] * reached(pair[0]);
        higher != lower && higher - lower <= higher >> 23
    })
}

classic! {
    number: 42889;
    title: "실패율";
    level: 1;
    solution(N: usize, stages: Vec<usize>) -> Vec<usize>;
    approaches: [pick_the_worst if N * stages.len() <= 10_000_000, sort_players, sort_fractions];
    exam_exponent: Some(1);
    size: stages.len(), in 1..=200_000;
    shapes: [many_stages, nearly_tied, crowded];
    untested_by_site: floats_would_tie(N, stages);
}
