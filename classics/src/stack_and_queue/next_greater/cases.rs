//! The rules of the input, and the inputs that solutions are tried on.

use super::{from_the_right, look_ahead, monotonic_stack};
use crate::prelude::*;

fn rules(check: &mut Rules, numbers: &[usize]) {
    check.length("numbers", numbers.len(), 4..=1_000_000);
    check.each("numbers[i]", numbers, 1..=1_000_000);
}

const EXAMPLES: &[Example] = &[
    ("[2, 3, 3, 5]", "[3, 5, 5, -1]"),
    ("[9, 1, 5, 3, 6, 2]", "[-1, 5, 6, 6, -1, -1]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[2, 1, 2, 2]",
            about: pick(
                "An equal number is not a greater one.",
                "같은 수는 더 큰 수가 아닙니다.",
            ),
        },
        Trap {
            input: "[3, 1, 2, 4]",
            about: pick(
                "The first number's answer is neither its neighbour nor its neighbour's answer.",
                "첫 수의 답은 바로 뒤의 수도 아니고, 그 수의 답도 아닙니다.",
            ),
        },
        Trap {
            input: "[1, 2, 1, 3]",
            about: pick(
                "The same value comes twice, with different answers.",
                "같은 값이 두 번 나오는데 답은 서로 다릅니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 1_000_000);
    rng.list(n, 1..=highest)
}

/// Every number has to wait for the very last.
fn falling_until_the_last(n: usize, _: &mut Rng) -> Input {
    (1..n).rev().chain([n]).collect()
}

/// The answers lie far away, beyond numbers that have answers of their own.
fn valley(n: usize, _: &mut Rng) -> Input {
    (1..=n / 2).rev().chain(1..=n - n / 2).collect()
}

classic! {
    number: 154_539;
    title: "뒤에 있는 큰 수 찾기";
    level: 2;
    solution(numbers: Vec<usize>) -> Vec<Option<usize>>;
    approaches: [look_ahead if numbers.len() <= 5000, from_the_right, monotonic_stack];
    exam_exponent: Some(1);
    size: numbers.len(), in 4..=1_000_000;
    shapes: [falling_until_the_last, valley];
}
