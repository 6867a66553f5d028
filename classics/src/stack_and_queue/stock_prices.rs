//! # 42584 · 주식가격 · level 2 · efficiency tests
//!
//! `prices` holds a share's price in each second. For each second, return how many
//! seconds pass until the price is first lower than it was then, or until the last
//! second if it never is.
//!
//! `prices`는 1초마다 기록한 주식 가격입니다. 시점마다 가격이 그때보다 처음 낮아질 때까지
//! 몇 초가 걸리는지 구합니다. 끝까지 낮아지지 않으면 마지막 시점까지의 시간입니다.

use crate::prelude::*;

/// From each second, look ahead for a lower price.
///
/// O(n²) time, O(n) space.
fn look_ahead(prices: &[usize]) -> Vec<usize> {
    let last = prices.len() - 1;
    let held_for = |second: usize| {
        let fall = (second..=last).find(|&later| prices[later] < prices[second]);
        fall.unwrap_or(last) - second
    };
    (0..=last).map(held_for).collect()
}

/// Keep the seconds whose price has not fallen yet on a stack.
///
/// Their prices never go down from bottom to top, or the lower would have ended
/// the one before it. So a new price ends some at the top and no others. Each
/// second is pushed once and popped at most once.
///
/// O(n) time, O(n) space.
fn rising_stack(prices: &[usize]) -> Vec<usize> {
    // Each holds to the end, unless a fall is found.
    let mut held_for: Vec<usize> = (0..prices.len()).rev().collect();
    let mut waiting: Vec<usize> = Vec::new();
    for (now, &price) in prices.iter().enumerate() {
        while let Some(second) = waiting.pop_if(|&mut second| prices[second] > price) {
            held_for[second] = now - second;
        }
        waiting.push(now);
    }
    held_for
}

fn rules(check: &mut Rules, prices: &[usize]) {
    check.length("prices", prices.len(), 2..=100_000);
    check.each("prices[i]", prices, 1..=10_000);
}

const EXAMPLES: &[Example] = &[("[1, 2, 3, 2, 3]", "[4, 3, 1, 1, 0]")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[2, 1, 2, 2]",
        english: "The first price holds for one second, and it does not count that it comes back later.",
        korean: "첫 가격은 1초 만에 떨어지고, 나중에 다시 오른 것은 세지 않습니다.",
    },
    Trap {
        input: "[1, 1, 1]",
        english: "An equal price is no fall.",
        korean: "가격이 같으면 떨어진 것이 아닙니다.",
    },
    Trap {
        input: "[2, 3, 1, 1]",
        english: "One fall ends the wait of several earlier seconds at once.",
        korean: "가격이 한 번 떨어질 때 앞선 여러 시점의 답이 한꺼번에 정해집니다.",
    },
];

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
    solution(prices: Vec<usize>) -> Vec<usize>;
    approaches: [look_ahead if prices.len() <= 5000, rising_stack];
    size: prices.len(), in 2..=100_000;
    shapes: [never_falling, crash_at_the_end];
}
