//! The rules of the input, and the inputs that solutions are tried on.

use super::{compare_joined, every_order, repeated_keys};
use crate::prelude::*;

fn rules(check: &mut Rules, numbers: &[usize]) {
    check.length("numbers", numbers.len(), 1..=100_000);
    check.each("numbers[i]", numbers, 0..=1000);
}

const EXAMPLES: &[Example] = &[
    ("[6, 10, 2]", r#""6210""#),
    ("[3, 30, 34, 5, 9]", r#""9534330""#),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[0, 0]",
            about: pick(
                "All the numbers are 0, and the answer is a single 0.",
                "모든 수가 0이면 답은 0 하나입니다.",
            ),
        },
        Trap {
            input: "[40, 403]",
            about: pick(
                "403 starts with 40, and its next digit is above the 0 of 40 but below the 4, so 40 goes first.",
                "403은 40으로 시작하고, 이어지는 3이 40의 끝자리보다는 크지만 첫 자리보다는 작아서 40이 먼저입니다.",
            ),
        },
        Trap {
            input: "[121, 12]",
            about: pick(
                "In either order the first three digits are 121, and only the fourth shows which is larger.",
                "어느 순서로 이어도 앞의 세 자리는 121이고, 넷째 자리에서야 크기가 갈립니다.",
            ),
        },
        Trap {
            input: "[110, 1]",
            about: pick(
                "110 starts with 1 twice over, and only its third digit shows that 1 goes first.",
                "110은 1이 두 번 반복되며 시작하므로, 셋째 자리까지 보아야 1이 먼저임을 알 수 있습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // With few different digits, numbers often start with one another.
    let count = rng.one_of(&[2, 2, 3, 10]);
    let digits = rng.distinct(count, 0..=9);
    let number = |_| match rng.usize(..20) {
        0 => 1000,
        _ => (0..rng.usize(1..=3)).fold(0, |number, _| number * 10 + rng.one_of(&digits)),
    };
    (0..n).map(number).collect()
}

/// Every value, so the answer is far too long for any integer.
fn all_values(n: usize, rng: &mut Rng) -> Input {
    rng.list(n, 0..=1000)
}

/// However many there are, the answer is a single 0.
fn all_zero(n: usize, _: &mut Rng) -> Input {
    vec![0; n]
}

classic! {
    number: 42746;
    title: "가장 큰 수";
    level: 2;
    solution(numbers: Vec<usize>) -> String;
    approaches: [every_order if numbers.len() <= 7, repeated_keys, compare_joined];
    exam_exponent: Some(1);
    size: numbers.len(), in 1..=100_000;
    shapes: [all_values, all_zero];
}
