//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_choice, two_strips};
use crate::prelude::*;

fn rules(check: &mut Rules, sticker: &[usize]) {
    check.length("sticker", sticker.len(), 1..=100_000);
    check.each("sticker[i]", sticker, 1..=100);
}

const EXAMPLES: &[Example] = &[
    ("[14, 6, 5, 11, 3, 9, 2, 10]", "36"),
    ("[1, 3, 2, 5, 4]", "8"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[5]",
            about: pick(
                "The only sticker is both the first and the last.",
                "하나뿐인 스티커가 첫 장이자 마지막 장입니다.",
            ),
        },
        Trap {
            input: "[3, 7]",
            about: pick(
                "There are just two stickers, and the second is the better.",
                "스티커가 두 장뿐이고 둘째 장의 수가 더 큽니다.",
            ),
        },
        Trap {
            input: "[5, 1, 5]",
            about: pick(
                "The two best stickers are the first and the last, which are neighbours.",
                "수가 가장 큰 두 장이 서로 이웃한 첫 장과 마지막 장입니다.",
            ),
        },
        Trap {
            input: "[9, 1, 1, 9, 1, 1]",
            about: pick(
                "The best choice leaves two stickers in a row.",
                "두 장을 연달아 건너뛰어야 합이 가장 큽니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let largest = rng.ceiling(n, 100);
    rng.list(n, 1..=largest)
}

/// The largest answer, with a tie at every step.
fn all_largest(n: usize, _: &mut Rng) -> Input {
    vec![100; n]
}

classic! {
    number: 12971;
    title: "스티커 모으기(2)";
    level: 3;
    has_efficiency_tests: true;
    solution(sticker: Vec<usize>) -> usize;
    approaches: [every_choice if sticker.len() <= 12, two_strips];
    exam_exponent: Some(1);
    size: sticker.len(), in 1..=100_000;
    shapes: [all_largest];
}
