//! The rules of the input, and the inputs that solutions are tried on.

use super::{best_above_each_score, every_pair, sort_and_sweep};
use crate::prelude::*;

const HIGHEST: usize = 100_000;

fn rules(check: &mut Rules, scores: &[[usize; 2]]) {
    check.length("scores", scores.len(), 1..=100_000);
    check.each("scores[i][j]", scores.as_flattened(), 0..=HIGHEST);
}

const EXAMPLES: &[Example] = &[("[[2, 2], [1, 4], [3, 2], [3, 2], [2, 1]]", "4")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[5, 0], [3, 3], [4, 4]]",
            about: pick(
                "An employee has a greater sum than Wanho, but gets no bonus.",
                "완호보다 합이 크지만 인센티브를 받지 못하는 사원이 있습니다.",
            ),
        },
        Trap {
            input: "[[2, 1], [2, 3], [4, 1]]",
            about: pick(
                "The others each beat Wanho in one score and equal him in the other.",
                "다른 사원들은 완호보다 한 점수만 높고 나머지 점수는 같습니다.",
            ),
        },
        Trap {
            input: "[[1, 1], [9, 0], [2, 2]]",
            about: pick(
                "Wanho is beaten in both scores, though not by the employee with the greatest sum.",
                "완호보다 두 점수가 모두 높은 사원이 있는데, 합이 가장 큰 사원은 아닙니다.",
            ),
        },
        Trap {
            input: "[[2, 2], [1, 3], [2, 2], [3, 1]]",
            about: pick(
                "Everyone has the same sum, and one has the very scores of Wanho.",
                "모두 합이 같고, 완호와 두 점수가 똑같은 사원도 있습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, HIGHEST);
    // The closer the sums are to each other, the fewer employees are beaten in both scores.
    let spread = rng.one_of(&[2, highest / 3, highest]);
    let mut scores: Input = (0..n)
        .map(|_| {
            let attitude = rng.usize(0..=highest);
            let even = highest - attitude;
            [
                attitude,
                rng.usize(even.saturating_sub(spread)..=highest.min(even + spread)),
            ]
        })
        .collect();
    // Wanho usually gives way to those who beat him, or most answers would be -1.
    if !rng.one_in(4) {
        for other in 1..n {
            if scores[other][0] > scores[0][0] && scores[other][1] > scores[0][1] {
                scores.swap(0, other);
            }
        }
    }
    scores
}

/// Nobody is beaten, so no search for a better employee ends early, and Wanho comes last.
fn nobody_beaten(n: usize, rng: &mut Rng) -> Input {
    let others = rng.shuffled((1..n).map(|attitude| [attitude, HIGHEST + 1 - attitude]));
    [vec![[HIGHEST, 0]], others].concat()
}

/// The largest sums and the most ties: all but Wanho are within 1 of full marks in both scores.
fn nearly_perfect(n: usize, rng: &mut Rng) -> Input {
    let others = (1..n).map(|_| [HIGHEST - rng.usize(..2), HIGHEST - rng.usize(..2)]);
    [[0, HIGHEST]].into_iter().chain(others).collect()
}

classic! {
    number: 152_995;
    title: "인사고과";
    level: 3;
    solution(scores: Vec<[usize; 2]>) -> Option<usize>;
    approaches: [every_pair if scores.len() <= 1000, best_above_each_score, sort_and_sweep];
    exam_exponent: Some(1);
    size: scores.len(), in 1..=100_000;
    shapes: [nobody_beaten, nearly_perfect];
    draws: |n| if n <= 12 { 100 } else { 10 };
}
