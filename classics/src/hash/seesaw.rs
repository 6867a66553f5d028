//! # 152996 · 시소 짝꿍 · level 2
//!
//! Each side of a seesaw has seats 2, 3 and 4 metres from the middle. Two people
//! balance if they can sit so that weight times distance is the same for both.
//! Return how many pairs of the people in `weights` balance.
//!
//! 시소의 양쪽에는 중심에서 2, 3, 4m 떨어진 곳에 좌석이 있습니다. 몸무게와 거리의 곱이 같아지게
//! 마주 앉을 수 있는 두 사람이 `weights`에 몇 쌍 있는지 구합니다.

use std::collections::HashMap;

use crate::prelude::*;

/// Try every two people on every two seats.
///
/// O(n²) time, O(1) space.
fn every_pair(weights: &[usize]) -> u64 {
    let seats = [2, 3, 4];
    let mut pairs = 0;
    for (index, a) in weights.iter().enumerate() {
        for b in &weights[..index] {
            if seats
                .iter()
                .any(|left| seats.iter().any(|right| a * left == b * right))
            {
                pairs += 1;
            }
        }
    }
    pairs
}

/// Count the people of each weight, and multiply the counts of weights that balance.
///
/// There may be 100,000 people, but there are only 901 weights. c people of one
/// weight make c (c - 1) / 2 pairs. Otherwise the lighter sits farther out, and the
/// partner weighs 3/2, 4/2 or 4/3 as much, if that is a whole number. Looking only
/// for heavier partners counts each pair once.
///
/// O(n) time, O(1) space.
fn count_weights(weights: &[usize]) -> u64 {
    let mut counts: HashMap<usize, u64> = HashMap::new();
    for &weight in weights {
        *counts.entry(weight).or_default() += 1;
    }
    let mut pairs = 0;
    for (weight, count) in &counts {
        pairs += count * (count - 1) / 2;
        for (far, near) in [(3, 2), (4, 2), (4, 3)] {
            if weight * far % near == 0 {
                pairs += count * counts.get(&(weight * far / near)).unwrap_or(&0);
            }
        }
    }
    pairs
}

fn rules(check: &mut Rules, weights: &[usize]) {
    check.length("weights", weights.len(), 2..=100_000);
    check.each("weights[i]", weights, 100..=1000);
}

const EXAMPLES: &[Example] = &[("[100, 180, 360, 100, 270]", "4")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[100, 100, 100, 100]",
        english: "Four people of one weight make six pairs, each counted once though it balances on three seats.",
        korean: "몸무게가 같은 네 명은 여섯 쌍이고, 세 좌석에서 모두 균형을 이루어도 한 번만 셉니다.",
    },
    Trap {
        input: "[101, 151]",
        english: "101 × 3 / 2 is 151 only if the half is dropped.",
        korean: "101 × 3 / 2는 나머지를 버릴 때만 151이 됩니다.",
    },
    Trap {
        input: "[1000, 500, 750]",
        english: "The heaviest weight comes first, and its multiples are beyond 1,000.",
        korean: "가장 큰 몸무게가 맨 앞에 있고, 여기에 거리를 곱하면 1,000을 넘습니다.",
    },
];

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
    solution(weights: Vec<usize>) -> u64;
    approaches: [every_pair if weights.len() <= 2000, count_weights];
    size: weights.len(), in 2..=100_000;
    shapes: [all_equal, two_weights];
}
