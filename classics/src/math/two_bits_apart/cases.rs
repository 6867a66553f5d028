//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_flip, lowest_zero};
use crate::prelude::*;

const LARGEST: u64 = 1_000_000_000_000_000;

fn rules(check: &mut Rules, numbers: &[u64]) {
    check.length("numbers", numbers.len(), 1..=100_000);
    check.each("numbers[i]", numbers, 0..=LARGEST);
}

const EXAMPLES: &[Example] = &[("[2, 7]", "[3, 11]")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[5, 11, 21]",
            about: pick(
                "These are odd, and in binary each has a 0 between its ones.",
                "모두 홀수이고, 이진수로 쓰면 1 사이에 0이 있습니다.",
            ),
        },
        Trap {
            input: "[0, 1]",
            about: pick(
                "These are the two smallest numbers, and each is a single digit in binary.",
                "가장 작은 두 수이고, 이진수로 쓰면 한 자리입니다.",
            ),
        },
        Trap {
            input: "[4294967299, 1000000000000000]",
            about: pick(
                "Neither number fits in 32 bits, though their answers are close by.",
                "답은 가까이에 있지만 두 수 모두 int 범위를 넘습니다.",
            ),
        },
        Trap {
            input: "[562949953421311]",
            about: pick(
                "This is 49 ones in binary, so the answer is 2^48 away.",
                "이진수로 쓰면 1이 49개여서 답이 2^48만큼 떨어져 있습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let most_bits = rng.one_of(&[3, 4, 6, 10, 34, 50]);
    let number = |_| {
        let bits = rng.u32(most_bits / 2..=most_bits);
        let any = rng.u64(0..1 << bits);
        // By chance alone, a number would hardly ever end in many ones.
        let ones = (1 << rng.u32(0..=bits)) - 1;
        let number = rng.one_of(&[any, any, any | ones, any | ones, ones, ones + 1]);
        number.min(LARGEST)
    };
    (0..n).map(number).collect()
}

/// Each number ends in 30 ones or more, so its lowest 0 and its answer are far away.
fn many_ones(n: usize, rng: &mut Rng) -> Input {
    let number = |_| rng.u64(0..1 << 49) | ((1 << rng.u32(30..=49)) - 1);
    (0..n).map(number).collect()
}

/// The largest numbers that are allowed.
fn largest(n: usize, _: &mut Rng) -> Input {
    (0..=LARGEST).rev().take(n).collect()
}

classic! {
    number: 77885;
    title: "2개 이하로 다른 비트";
    level: 2;
    solution(numbers: Vec<u64>) -> Vec<u64>;
    approaches: [every_flip if numbers.len() <= 1000, lowest_zero];
    exam_exponent: Some(1);
    size: numbers.len(), in 1..=100_000;
    shapes: [many_ones, largest];
}
