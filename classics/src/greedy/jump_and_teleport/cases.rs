//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_position, halve_backwards, ones_in_binary};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=1_000_000_000);
}

const EXAMPLES: &[Example] = &[("5", "2"), ("6", "2"), ("5000", "5")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "1",
            about: pick(
                "Teleporting from 0 leads nowhere, so the first square is always jumped.",
                "0에서는 순간 이동을 해도 제자리이므로 첫 칸은 반드시 점프해야 합니다.",
            ),
        },
        Trap {
            input: "15",
            about: pick(
                "This is one below a power of two, so the best way has a jump after every teleport.",
                "2의 거듭제곱보다 1 작은 수여서, 순간 이동을 할 때마다 한 칸씩 점프하는 것이 가장 좋습니다.",
            ),
        },
        Trap {
            input: "536870911",
            about: pick(
                "This is 2^29 - 1, which has the largest answer, and whose logarithm is very nearly 29.",
                "답이 가장 큰 수인 2^29 - 1이고, 로그 값이 29에 아주 가깝습니다.",
            ),
        },
    ]
}

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    number: 12980;
    title: "점프와 순간 이동";
    level: 2;
    has_efficiency_tests: true;
    solution(n: usize) -> usize;
    approaches: [every_position if n <= 1_000_000, ones_in_binary, halve_backwards];
    exam_exponent: Some(1);
    size: n, in 1..=1_000_000_000;
    shapes: [];
}
