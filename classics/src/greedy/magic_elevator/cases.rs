//! The rules of the input, and the inputs that solutions are tried on.

use super::{both_ways, round_each_digit};
use crate::prelude::*;

fn rules(check: &mut Rules, storey: usize) {
    check.value("storey", storey, 1..=100_000_000);
}

const EXAMPLES: &[Example] = &[("16", "6"), ("2554", "16")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "555",
            about: pick(
                "From a 5 it is as far up as down, and here going up makes the next digits cheaper.",
                "5에서는 올라가나 내려가나 같지만, 여기서는 올라가야 윗자리에서 이득을 봅니다.",
            ),
        },
        Trap {
            input: "45",
            about: pick(
                "Here a 5 is better cleared downwards.",
                "여기서는 5에서 내려가는 편이 낫습니다.",
            ),
        },
        Trap {
            input: "999",
            about: pick(
                "The carry runs through every digit, and makes a new one in front.",
                "올림이 모든 자리를 지나 맨 앞에 새 자리를 만듭니다.",
            ),
        },
        Trap {
            input: "100000000",
            about: pick(
                "The highest floor is the only one with nine digits.",
                "가장 높은 층만 아홉 자리입니다.",
            ),
        },
    ]
}

/// Here n is the number of digits.
fn random(n: usize, rng: &mut Rng) -> Input {
    let alphabet = rng.one_of(&["04559", "456", DIGITS]);
    let digits = rng.word(1, "123456789") + &rng.word(n - 1, alphabet);
    digits.parse().expect("digits")
}

classic! {
    number: 148_653;
    title: "마법의 엘리베이터";
    level: 2;
    solution(storey: usize) -> usize;
    approaches: [both_ways, round_each_digit];
    exam_exponent: Some(1);
    size: storey.to_string().len(), in 1..=8;
    size_name: pick("digits of storey", "storey의 자릿수");
    shapes: [];
}
