//! The rules of the input, and the inputs that solutions are tried on.

use super::{best_ending_here, every_run, highest_minus_lowest};
use crate::prelude::*;

fn rules(check: &mut Rules, sequence: &[i64]) {
    check.length("sequence", sequence.len(), 1..=500_000);
    check.each("sequence[i]", sequence, -100_000..=100_000);
}

const EXAMPLES: &[Example] = &[("[2, 3, -6, 1, 3, -1, 2, 4]", "10")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[-5]",
            about: pick(
                "There is only one number, and it needs the pulse that starts with -1.",
                "수가 하나뿐이고, -1로 시작하는 펄스를 곱해야 합니다.",
            ),
        },
        Trap {
            input: "[3, -2, 4]",
            about: pick(
                "The best run is the whole sequence, from its very first number.",
                "첫 원소부터 끝까지 수열 전체를 고르는 것이 가장 좋습니다.",
            ),
        },
        Trap {
            input: "[5, 1, 5]",
            about: pick(
                "The best run passes through a number that lowers its sum.",
                "가장 좋은 구간의 중간에 합을 줄이는 수가 끼어 있습니다.",
            ),
        },
        Trap {
            input: "[0, 0]",
            about: pick(
                "Every run has the sum 0.",
                "어느 구간을 골라도 합이 0입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let loudest = rng.one_of(&[1, 3, 9, 9, 30, 100_000]);
    let (low, high) = rng.one_of(&[(-1, 1), (-1, 1), (-1, 1), (0, 1), (-1, 0)]);
    (0..n)
        .map(|_| rng.i64(low * loudest..=high * loudest))
        .collect()
}

/// The largest answer, which is far beyond 32 bits.
fn loudest_pulse(n: usize, _: &mut Rng) -> Input {
    [100_000, -100_000].into_iter().cycle().take(n).collect()
}

/// Nearly as large, for the other pulse, and with sums that are not round.
fn opposite_pulse(n: usize, rng: &mut Rng) -> Input {
    let signs = [-1, 1].into_iter().cycle().take(n);
    signs.map(|sign| sign * rng.i64(99_000..=100_000)).collect()
}

classic! {
    number: 161_988;
    title: "연속 펄스 부분 수열의 합";
    level: 3;
    solution(sequence: Vec<i64>) -> u64;
    approaches: [every_run if sequence.len() <= 1000, best_ending_here, highest_minus_lowest];
    exam_exponent: Some(1);
    size: sequence.len(), in 1..=500_000;
    shapes: [loudest_pulse, opposite_pulse];
}
