//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_number, greatest_common_divisors};
use crate::prelude::*;

const LARGEST_CARD: usize = 100_000_000;

fn rules(check: &mut Rules, hand_a: &[usize], hand_b: &[usize]) {
    check.length("arrayA", hand_a.len(), 1..=500_000);
    check.promise("arrayB.length = arrayA.length", || {
        hand_a.len() == hand_b.len()
    });
    check.each("arrayA[i]", hand_a, 1..=LARGEST_CARD);
    check.each("arrayB[i]", hand_b, 1..=LARGEST_CARD);
}

const EXAMPLES: &[Example] = &[
    ("[10, 17], [5, 20]", "0"),
    ("[10, 20], [5, 17]", "10"),
    ("[14, 35, 119], [18, 30, 102]", "7"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[4, 8], [3, 12]",
            about: pick(
                "4 divides all of the first hand, and just one card of the second.",
                "4는 `arrayA`의 모든 수를 나누고, `arrayB`에서는 하나만 나눕니다.",
            ),
        },
        Trap {
            input: "[6, 6], [12, 18]",
            about: pick(
                "Each hand has a common divisor, and the second hand's is not one of its cards.",
                "양쪽 모두 공약수가 있고, `arrayB`의 최대공약수는 `arrayB`에 없는 수입니다.",
            ),
        },
        Trap {
            input: "[2], [3]",
            about: pick(
                "Each has a single card, and both cards work.",
                "카드가 한 장씩뿐이고 두 수 모두 조건을 만족합니다.",
            ),
        },
        Trap {
            input: "[99999999], [100000000]",
            about: pick(
                "The answer is the largest card that there can be.",
                "답이 카드에 적힐 수 있는 가장 큰 수입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = if rng.one_in(40) {
        LARGEST_CARD
    } else {
        rng.one_of(&[12, 30, 100, 1000])
    };
    // Cards drawn freely would hardly ever have a common divisor.
    let mut hand = || {
        let divisor = rng.usize(1..=highest / 2);
        let factors = rng.list(n, 1..=highest / divisor);
        factors
            .iter()
            .map(|factor| factor * divisor)
            .collect::<Vec<_>>()
    };
    let (hand_a, mut hand_b) = (hand(), hand());
    if rng.one_in(5) {
        hand_b[rng.usize(..n)] = rng.one_of(&hand_a);
    }
    rng.either_order(hand_a, hand_b)
}

/// The first hand has 240 common divisors or more, which only the very last card rules out.
fn spoilt_at_the_end(n: usize, rng: &mut Rng) -> Input {
    const DIVISOR: usize = 720_720;
    let factors = rng.list(n, 1..=LARGEST_CARD / DIVISOR);
    let hand_a: Vec<_> = factors.iter().map(|factor| factor * DIVISOR).collect();
    let mut hand_b: Vec<_> = hand_a.iter().map(|card| card + 1).collect();
    hand_b[n - 1] = hand_a[0];
    (hand_a, hand_b)
}

classic! {
    number: 135_807;
    title: "숫자 카드 나누기";
    level: 2;
    solution(arrayA: Vec<usize>, arrayB: Vec<usize>) -> usize;
    approaches: [
        every_number if arrayA.len() <= 100 && arrayA.iter().chain(arrayB).all(|&card| card <= 1000),
        greatest_common_divisors
    ];
    exam_exponent: Some(1);
    size: arrayA.len(), in 1..=500_000;
    shapes: [spoilt_at_the_end];
    draws: |n| if n <= 12 { 150 } else { 10 };
}
