//! The rules of the input, and the inputs that solutions are tried on.

use super::{sieve, trial_division};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 2..=1_000_000);
}

const EXAMPLES: &[Example] = &[("10", "4"), ("5", "3")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "25",
            about: pick(
                "`n` is the square of a prime, so the square root itself has to be tried.",
                "`n`이 소수의 제곱이므로 제곱근까지 빠짐없이 확인해야 합니다.",
            ),
        },
        Trap {
            input: "2",
            about: pick(
                "2 is prime though it is even, and it is `n` itself.",
                "2는 짝수이지만 소수이고, `n` 자신도 세어야 합니다.",
            ),
        },
    ]
}

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    number: 12921;
    title: "소수 찾기";
    level: 1;
    has_efficiency_tests: true;
    solution(n: usize) -> usize;
    approaches: [trial_division if n <= 100_000, sieve];
    exam_exponent: Some(1);
    size: n, in 2..=1_000_000;
    shapes: [];
}
