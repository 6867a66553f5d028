//! The rules of the input, and the inputs that solutions are tried on.

use super::{one_light_at_a_time, up_to_the_lcm};
use crate::prelude::*;

fn rules(check: &mut Rules, signals: &[[usize; 3]]) {
    check.length("signals", signals.len(), 2..=5);
    check.each("signals[i][j]", signals.iter().flatten(), 1..=18);
    check.promise("G + Y + R ≤ 20", || {
        signals
            .iter()
            .all(|signal| signal.iter().sum::<usize>() <= 20)
    });
    check.assume(
        pick(
            "no two lights have the same three times",
            "세 지속 시간이 모두 같은 신호등은 없습니다",
        ),
        || (1..signals.len()).all(|i| !signals[..i].contains(&signals[i])),
    );
}

const EXAMPLES: &[Example] = &[
    ("[[2, 1, 2], [5, 1, 1]]", "13"),
    ("[[2, 3, 2], [3, 1, 3], [2, 1, 1]]", "11"),
    ("[[3, 3, 3], [5, 4, 2], [2, 1, 2]]", "193"),
    ("[[1, 1, 4], [2, 1, 3], [3, 1, 2], [4, 1, 1]]", "-1"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[1, 1, 1], [1, 1, 2]]",
            about: pick(
                "Both lights are yellow as early as can be, at second 2.",
                "가능한 가장 이른 시각인 2초에 두 신호등이 모두 노란불입니다.",
            ),
        },
        Trap {
            input: "[[1, 1, 2], [2, 1, 1]]",
            about: pick(
                "One light always turns yellow just as the other turns red.",
                "한 신호등이 빨간불로 바뀔 때마다 다른 신호등이 노란불로 바뀝니다.",
            ),
        },
        Trap {
            input: "[[1, 1, 1], [2, 1, 1]]",
            about: pick(
                "The lights first agree one second before the end of their common cycle.",
                "두 신호등의 공통 주기가 끝나기 1초 전에 처음으로 모두 노란불이 됩니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let longest = rng.one_of(&[6, 8, 10, 12, 20]);
    let mut signals = Vec::new();
    while signals.len() < n {
        // Two cuts split the cycle into its three colours.
        let cycle = rng.usize(3..=longest);
        let cuts = rng.ascending(2, 1..=cycle - 1);
        let signal = [cuts[0], cuts[1] - cuts[0], cycle - cuts[1]];
        if !signals.contains(&signal) {
            signals.push(signal);
        }
    }
    signals
}

/// The cycles with the largest least common multiple.
const COPRIME_CYCLES: [usize; 5] = [19, 17, 16, 15, 13];

/// Each light is yellow only in its last second but one, which gives the largest answer.
fn latest(n: usize, _: &mut Rng) -> Input {
    COPRIME_CYCLES[..n]
        .iter()
        .map(|cycle| [cycle - 2, 1, 1])
        .collect()
}

/// Mostly yellow, but for two lights of which one needs an even second and one an odd.
fn never(n: usize, _: &mut Rng) -> Input {
    let mut signals = vec![[1, 17, 1], [1, 15, 1], [1, 11, 1]];
    signals.truncate(n - 2);
    signals.extend([[1, 1, 18], [2, 1, 15]]);
    signals
}

classic! {
    number: 468_371;
    title: "노란불 신호등";
    level: 1;
    solution(signals: Vec<[usize; 3]>) -> Option<usize>;
    approaches: [one_light_at_a_time, up_to_the_lcm];
    exam_exponent: None;
    size: signals.len(), in 2..=5;
    shapes: [latest, never];
    draws: |n| if n <= 3 { 100 } else { 30 };
}
