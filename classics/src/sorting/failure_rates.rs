//! # 42889 · 실패율 · level 1
//!
//! A game has stages 1 to `N`. `stages` says at which each player is stuck, with
//! `N + 1` for one who has finished. A stage's failure rate is the share of those who
//! reached it that are stuck there, or 0 if nobody did. Return the stages from the
//! highest rate down, the lower number first among equals.
//!
//! `stages`는 플레이어마다 멈춰 있는 스테이지의 번호이고, `N + 1`은 `N`개를 모두 깼다는
//! 뜻입니다. 실패율은 그 스테이지에 도달한 사람 중 멈춰 있는 사람의 비율이며, 도달한 사람이 없으면
//! 0입니다. 스테이지 번호를 실패율이 높은 순으로, 같으면 번호가 작은 순으로 구합니다.

use crate::prelude::*;

/// Count the players afresh for each stage, and pick the worst stage again and again.
///
/// O(N · players + N²) time, O(N) space.
fn pick_the_worst(last_stage: usize, stages: &[usize]) -> Vec<usize> {
    let rate = |stage: usize| {
        let (mut stuck, mut reached) = (0.0, 0.0_f64);
        for &player in stages {
            stuck += f64::from(player == stage);
            reached += f64::from(player >= stage);
        }
        (stage, stuck / reached.max(1.0))
    };
    let mut left: Vec<(usize, f64)> = (1..=last_stage).map(rate).collect();
    let mut ranking = Vec::new();
    while !left.is_empty() {
        let mut worst = 0;
        for other in 1..left.len() {
            if left[other].1 > left[worst].1 {
                worst = other;
            }
        }
        ranking.push(left.remove(worst).0);
    }
    ranking
}

/// Count once who is stuck where, and sort the stages by their fractions.
///
/// Those who reach a stage are those who reached the one before, less those stuck
/// there. a/b is more than c/d exactly if a·d is more than c·b, so no division is
/// needed, but the products need 64 bits. A stable sort leaves equal stages in their order.
///
/// O(players + N log N) time, O(N) space.
fn sort_fractions(last_stage: usize, stages: &[usize]) -> Vec<usize> {
    let mut stuck = vec![0; last_stage + 2];
    for &stage in stages {
        stuck[stage] += 1;
    }
    let mut reached = vec![stages.len(); last_stage + 1];
    for stage in 2..=last_stage {
        // Where nobody came, 0 out of 1 gives the rate of 0.
        reached[stage] = (reached[stage - 1] - stuck[stage - 1]).max(1);
    }
    let mut ranking: Vec<usize> = (1..=last_stage).collect();
    ranking.sort_by(|&a, &b| (stuck[b] * reached[a]).cmp(&(stuck[a] * reached[b])));
    ranking
}

fn rules(check: &mut Rules, last_stage: usize, stages: &[usize]) {
    check.value("N", last_stage, 1..=500);
    check.length("stages", stages.len(), 1..=200_000);
    check.each("stages[i]", stages, up_to("N + 1", 1..=last_stage + 1));
}

const EXAMPLES: &[Example] = &[
    ("5, [2, 1, 2, 6, 2, 4, 3, 3]", "[3, 4, 2, 1, 5]"),
    ("4, [4, 4, 4, 4, 4]", "[4, 1, 2, 3]"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "2, [1, 1]",
        english: "Nobody reaches the last stage, so its rate would be 0 divided by 0.",
        korean: "마지막 스테이지에 도달한 사람이 없어서 실패율을 그대로 계산하면 0을 0으로 나누게 됩니다.",
    },
    Trap {
        input: "3, [1, 1, 2, 4]",
        english: "Two stages have the same rate, 2/4 and 1/2, and the lower number comes first.",
        korean: "두 스테이지의 실패율이 2/4와 1/2로 같으므로 번호가 작은 쪽이 먼저입니다.",
    },
    Trap {
        input: "11, [12]",
        english: "All rates are 0, and stage 10 must not come before stage 2 as it would as text.",
        korean: "실패율이 모두 0인데, 번호를 문자열로 비교하면 10이 2보다 앞에 옵니다.",
    },
];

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
    solution(N: usize, stages: Vec<usize>) -> Vec<usize>;
    approaches: [pick_the_worst if N * stages.len() <= 10_000_000, sort_fractions];
    size: stages.len(), in 1..=200_000;
    shapes: [many_stages, nearly_tied, crowded];
    untested_by_site: floats_would_tie(N, stages);
}
