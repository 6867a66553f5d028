//! The rules of the input, and the inputs that solutions are tried on.

use super::{by_last_block, lay_every_tile, two_terms};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=5000);
}

const EXAMPLES: &[Example] = &[("4", "11")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "6",
            about: pick(
                "Two of the tilings are 6 wide with no upright line that cuts them cleanly.",
                "가로 6 전체가 한 덩어리여서 어디서도 세로로 자를 수 없는 배치가 두 가지 있습니다.",
            ),
        },
        Trap {
            input: "32",
            about: pick(
                "This is the first count above 1,000,000,007.",
                "방법의 수가 처음으로 1,000,000,007을 넘습니다.",
            ),
        },
        Trap {
            input: "40",
            about: pick(
                "The remainder for width 38 is less than a quarter of that for 36, and four times the latter does not fit in an `int`.",
                "가로가 38일 때의 나머지가 36일 때의 4분의 1보다 작고, 36일 때의 나머지에 4를 곱하면 int 범위를 넘습니다.",
            ),
        },
        Trap {
            input: "3",
            about: pick(
                "The floor has an odd number of cells, so it cannot be covered.",
                "칸의 수가 홀수여서 바닥을 채울 수 없습니다.",
            ),
        },
    ]
}

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    number: 12902;
    title: "3 x n 타일링";
    level: 2;
    has_efficiency_tests: true;
    solution(n: usize) -> usize;
    approaches: [lay_every_tile if n <= 16, by_last_block, two_terms];
    exam_exponent: Some(1);
    size: n, in 1..=5000;
    shapes: [];
    timed_up_to: 400;
    draws: |_| 3;
}
