//! The rules of the input, and the inputs that solutions are tried on.

use super::{look_ahead, rising_stack};
use crate::prelude::*;

fn rules(check: &mut Rules, prices: &[usize]) {
    check.length("prices", prices.len(), 2..=100_000);
    check.each("prices[i]", prices, 1..=10_000);
}

const EXAMPLES: &[Example] = &[("[1, 2, 3, 2, 3]", "[4, 3, 1, 1, 0]")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[2, 1, 2, 2]",
            about: pick(
                "The first price holds for one second, and it does not count that it comes back later.",
                "첫 가격은 1초 만에 떨어지고, 나중에 다시 오른 것은 세지 않습니다.",
            ),
        },
        Trap {
            input: "[1, 1, 1]",
            about: pick(
                "An equal price is no fall.",
                "가격이 같으면 떨어진 것이 아닙니다.",
            ),
        },
        Trap {
            input: "[2, 3, 1, 1]",
            about: pick(
                "One fall ends the wait of several earlier seconds at once.",
                "가격이 한 번 떨어질 때 앞선 여러 시점의 답이 한꺼번에 정해집니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 10_000);
    rng.list(n, 1..=highest)
}

/// Looking ahead always goes on to the end.
fn never_falling(n: usize, _: &mut Rng) -> Input {
    (0..n).map(|second| 1 + second * 10_000 / n).collect()
}

/// The last price ends every wait at once.
fn crash_at_the_end(n: usize, _: &mut Rng) -> Input {
    let mut prices = vec![10_000; n];
    prices[n - 1] = 1;
    prices
}

classic! {
    number: 42584;
    title: "주식가격";
    level: 2;
    has_efficiency_tests: true;
    solution(prices: Vec<usize>) -> Vec<usize>;
    approaches: [look_ahead if prices.len() <= 5000, rising_stack];
    exam_exponent: Some(1);
    size: prices.len(), in 2..=100_000;
    shapes: [never_falling, crash_at_the_end];
}
