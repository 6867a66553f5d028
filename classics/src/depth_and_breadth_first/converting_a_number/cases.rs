//! The rules of the input, and the inputs that solutions are tried on.

use super::{backwards_from_y, breadth_first, table_upwards};
use crate::prelude::*;

fn rules(check: &mut Rules, x: usize, y: usize, n: usize) {
    check.value("y", y, 1..=1_000_000);
    check.value("x", x, up_to("y", 1..=y));
    check.value("n", n, up_to("y - 1", 1..=y.saturating_sub(1)));
}

const EXAMPLES: &[Example] = &[("10, 40, 5", "2"), ("10, 40, 30", "1"), ("2, 5, 4", "-1")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "2, 2, 1",
            about: pick(
                "`x` is already `y`, which takes no step at all.",
                "`x`가 이미 `y`이므로 연산이 필요 없습니다.",
            ),
        },
        Trap {
            input: "1, 10, 1",
            about: pick(
                "Going back from 10, halving looks best, but taking 1 away first is shorter.",
                "10에서 거꾸로 갈 때 2로 나누는 것이 좋아 보이지만, 1을 먼저 빼는 쪽이 더 짧습니다.",
            ),
        },
        Trap {
            input: "2, 7, 6",
            about: pick(
                "7 divided by 3 is 2 only if the remainder is dropped.",
                "7을 3으로 나누면 나머지를 버릴 때만 2가 됩니다.",
            ),
        },
        Trap {
            input: "1000000, 1000000, 999999",
            about: pick(
                "All three numbers are as large as they can be.",
                "세 수가 모두 최댓값입니다.",
            ),
        },
    ]
}

/// Here the size is `y`.
fn random(y: usize, rng: &mut Rng) -> Input {
    let highest = [y, y.isqrt() + 1, 5].map(|highest| highest.min(y));
    let (highest_x, highest_n) = (rng.one_of(&highest), rng.one_of(&highest));
    (rng.usize(1..=highest_x), y, rng.usize(1..highest_n))
}

/// Every even number is reached in countless ways, but `y` is odd.
fn never_reached(y: usize, _: &mut Rng) -> Input {
    let odd = (y - 1) | 1;
    (2, odd.max(3), 2)
}

/// Doubling overshoots, so there is one very long way.
fn only_adding(y: usize, _: &mut Rng) -> Input {
    (y / 2 + 1, y, 1)
}

classic! {
    number: 154_538;
    title: "숫자 변환하기";
    level: 2;
    solution(x: usize, y: usize, n: usize) -> Option<usize>;
    approaches: [table_upwards, backwards_from_y, breadth_first];
    exam_exponent: Some(1);
    size: y, in 2..=1_000_000;
    shapes: [never_reached, only_adding];
    timed_up_to: 200;
}
