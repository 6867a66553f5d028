//! The rules of the input, and the inputs that solutions are tried on.

use super::{by_number_of_terms, every_start, odd_divisors, sliding_run};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=10_000);
}

const EXAMPLES: &[Example] = &[("15", "4")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "1",
            about: pick(
                "The only way is `n` itself.",
                "`n` 하나만 쓰는 방법밖에 없습니다.",
            ),
        },
        Trap {
            input: "3",
            about: pick(
                "The run 1 + 2 ends above half of `n`, and 0 + 1 + 2 does not count.",
                "1 + 2는 `n`의 절반보다 큰 수에서 끝나고, 0 + 1 + 2는 세지 않습니다.",
            ),
        },
        Trap {
            input: "3465",
            about: pick(
                "It has 24 ways, and no `n` up to 10,000 has more.",
                "방법이 24가지로, 10,000 이하의 수에서 나올 수 있는 가장 큰 답입니다.",
            ),
        },
    ]
}

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    number: 12924;
    title: "숫자의 표현";
    level: 2;
    has_efficiency_tests: true;
    solution(n: usize) -> usize;
    approaches: [by_number_of_terms, odd_divisors, every_start, sliding_run];
    exam_exponent: Some(1);
    size: n, in 1..=10_000;
    shapes: [];
}
