//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_set, quotient_and_remainder, share_what_is_left};
use crate::prelude::*;

const LARGEST_SUM: usize = 100_000_000;

fn rules(check: &mut Rules, n: usize, s: usize) {
    check.value("n", n, 1..=10_000);
    check.value("s", s, 1..=LARGEST_SUM);
}

const EXAMPLES: &[Example] = &[("2, 9", "[4, 5]"), ("2, 1", "[-1]"), ("2, 8", "[4, 4]")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "3, 8",
            about: pick(
                "Dividing `s` by `n` leaves a remainder of more than 1.",
                "`s`를 `n`으로 나눈 나머지가 1보다 큽니다.",
            ),
        },
        Trap {
            input: "3, 3",
            about: pick(
                "`s` equals `n`, which is the smallest sum that has a set.",
                "`s`가 `n`과 같습니다. 집합을 만들 수 있는 가장 작은 합입니다.",
            ),
        },
        Trap {
            input: "2, 19",
            about: pick(
                "The answer has a number of one digit and a number of two.",
                "답에 한 자리 수와 두 자리 수가 함께 들어 있습니다.",
            ),
        },
        Trap {
            input: "1, 1",
            about: pick(
                "The set has only one number.",
                "집합의 원소가 하나뿐입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let most = rng.one_of(&[n + 1, 3 * n, 12 * n, 12 * n, 1000 * n]);
    (n, rng.usize(1..=most))
}

fn largest_sum(n: usize, _: &mut Rng) -> Input {
    (n, LARGEST_SUM)
}

/// A sum near the limit, where all numbers but one are rounded up.
fn largest_remainder(n: usize, _: &mut Rng) -> Input {
    (n, LARGEST_SUM / n * n - 1)
}

/// The sum is 1 too small for any set.
fn just_short(n: usize, _: &mut Rng) -> Input {
    (n, (n - 1).max(1))
}

classic! {
    number: 12938;
    title: "최고의 집합";
    level: 3;
    has_efficiency_tests: true;
    solution(n: usize, s: usize) -> Vec<Option<usize>>;
    approaches: [every_set if s <= 24, share_what_is_left, quotient_and_remainder];
    exam_exponent: Some(1);
    size: n, in 1..=10_000;
    shapes: [largest_sum, largest_remainder, just_short];
}
