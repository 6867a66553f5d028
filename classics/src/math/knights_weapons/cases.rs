//! The rules of the input, and the inputs that solutions are tried on.

use super::{divisor_pairs, every_divisor, mark_multiples};
use crate::prelude::*;

fn rules(check: &mut Rules, number: usize, limit: usize, power: usize) {
    check.value("number", number, 1..=100_000);
    check.value("limit", limit, 2..=100);
    check.value("power", power, up_to("limit", 1..=limit));
}

const EXAMPLES: &[Example] = &[("5, 3, 2", "10"), ("10, 3, 2", "21")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "4, 5, 1",
            about: pick(
                "1 and 4 are squares, whose root is one divisor and not a pair.",
                "1과 4는 제곱수여서 제곱근을 약수로 한 번만 세어야 합니다.",
            ),
        },
        Trap {
            input: "2, 2, 1",
            about: pick(
                "A weapon that is exactly at the limit is allowed.",
                "공격력이 제한수치와 같은 무기는 그대로 쓸 수 있습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.one_of(&[4, 8, 2 * n.isqrt(), 100]).min(100);
    let limit = rng.usize(2..=highest);
    (n, limit, rng.usize(1..=limit))
}

/// Counting divisors can hardly ever stop early, and the sum is the largest.
fn highest_limit(n: usize, _: &mut Rng) -> Input {
    (n, 100, 100)
}

classic! {
    number: 136_798;
    title: "기사단원의 무기";
    level: 1;
    solution(number: usize, limit: usize, power: usize) -> usize;
    approaches: [every_divisor if number <= 2000, divisor_pairs, mark_multiples];
    exam_exponent: Some(1);
    size: number, in 1..=100_000;
    shapes: [highest_limit];
}
