//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_weights, every_pair, sort_and_look_back};
use crate::prelude::*;

fn rules(check: &mut Rules, weights: &[usize]) {
    check.length("weights", weights.len(), 2..=100_000);
    check.each("weights[i]", weights, 100..=1000);
}

const EXAMPLES: &[Example] = &[("[100, 180, 360, 100, 270]", "4")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[100, 100, 100, 100]",
            about: pick(
                "Four people of one weight make six pairs, each counted once though it balances on three seats.",
                "몸무게가 같은 네 명은 여섯 쌍이고, 세 좌석에서 모두 균형을 이루어도 한 번만 셉니다.",
            ),
        },
        Trap {
            input: "[101, 151]",
            about: pick(
                "101 × 3 / 2 is 151 only if the half is dropped.",
                "101 × 3 / 2는 나머지를 버릴 때만 151이 됩니다.",
            ),
        },
        Trap {
            input: "[1000, 500, 750]",
            about: pick(
                "The heaviest weight comes first, and its multiples are beyond 1,000.",
                "가장 큰 몸무게가 맨 앞에 있고, 여기에 거리를 곱하면 1,000을 넘습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Many of these multiples balance, and a weight that is one off nearly does.
    let unit = rng.usize(17..=55);
    let strays_one_in = rng.one_of(&[2, 6, 20]);
    let weight = |_| {
        let round = unit * rng.one_of(&[6, 8, 9, 12, 16, 18]);
        if rng.one_in(strays_one_in) {
            let any = rng.usize(100..=1000);
            rng.one_of(&[round - 1, round + 1, any])
        } else {
            round
        }
    };
    (0..n).map(weight).collect()
}

/// Every pair balances, and there are more of them than 32 bits hold.
fn all_equal(n: usize, _: &mut Rng) -> Input {
    vec![1000; n]
}

/// The product of the two counts passes 31 bits.
fn two_weights(n: usize, rng: &mut Rng) -> Input {
    (0..n).map(|_| rng.one_of(&[100, 150])).collect()
}

classic! {
    number: 152_996;
    title: "시소 짝꿍";
    level: 2;
    solution(weights: Vec<usize>) -> u64;
    approaches: [every_pair if weights.len() <= 2000, sort_and_look_back, count_weights];
    exam_exponent: Some(1);
    size: weights.len(), in 2..=100_000;
    shapes: [all_equal, two_weights];
}
