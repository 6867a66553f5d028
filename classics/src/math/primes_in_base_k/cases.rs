//! The rules of the input, and the inputs that solutions are tried on.

use super::{digit_by_digit, split_at_zeros};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, k: usize) {
    check.value("n", n, 1..=1_000_000);
    check.value("k", k, 3..=10);
}

const EXAMPLES: &[Example] = &[("437674, 3", "3"), ("110011, 10", "2")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "797161, 3",
            about: pick(
                "In base 3 this is thirteen ones, a piece that does not fit in an `int`.",
                "3진수로 쓰면 1이 열세 개여서 조각이 int 범위를 넘습니다.",
            ),
        },
        Trap {
            input: "1000000, 10",
            about: pick(
                "The pieces are 1, which is not prime, and empty ones between the zeros.",
                "소수가 아닌 1과, 0 사이의 빈 조각만 나옵니다.",
            ),
        },
        Trap {
            input: "409, 10",
            about: pick(
                "Both pieces are squares of primes, so the square root itself has to be tried.",
                "두 조각이 모두 소수의 제곱이므로 제곱근까지 빠짐없이 확인해야 합니다.",
            ),
        },
        Trap {
            input: "132860, 3",
            about: pick(
                "In base 3 this is 20202020202, so the same prime comes six times, and counts each time.",
                "3진수로 쓰면 20202020202여서 같은 소수가 여섯 번 나오고, 나올 때마다 셉니다.",
            ),
        },
    ]
}

/// Here the size is the number of decimal digits of `n`.
fn random(digits: usize, rng: &mut Rng) -> Input {
    let n = rng.word(1, "123456789") + &rng.word(digits - 1, DIGITS);
    (n.parse().expect("digits"), rng.usize(3..=10))
}

/// The largest `n` that is one prime piece in base 3, so no divisor ends the test early.
fn one_long_prime(digits: usize, _: &mut Rng) -> Input {
    let has_zero = |n: usize| {
        (0..13).any(|place| n >= 3_usize.pow(place) && (n / 3_usize.pow(place)).is_multiple_of(3))
    };
    let highest: usize = "9".repeat(digits).parse().expect("digits");
    let n = (1..=highest).rfind(|&n| !has_zero(n) && split_at_zeros(n, 3) == 1);
    (n.expect("2 is such a number"), 3)
}

classic! {
    number: 92335;
    title: "k진수에서 소수 개수 구하기";
    level: 2;
    solution(n: usize, k: usize) -> usize;
    approaches: [digit_by_digit, split_at_zeros];
    exam_exponent: None;
    size: n.to_string().len(), in 1..=6;
    size_name: pick("digits of n", "n의 자릿수");
    shapes: [one_long_prime];
}
