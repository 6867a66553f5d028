//! # 43165 · 타겟 넘버 · level 2
//!
//! Put `+` or `-` before each of `numbers`, and add them up. Return how many choices
//! of signs give `target`.
//!
//! `numbers`의 수마다 앞에 `+`나 `-`를 붙여 모두 더합니다. 합이 `target`이 되도록 부호를
//! 고르는 방법의 수를 구합니다.

use std::collections::HashMap;

use crate::prelude::*;

/// Keep how many ways lead to each sum, one number after another.
///
/// A million choices of signs have at most 2,001 different sums.
///
/// O(n²) time, O(n) space.
fn ways_per_sum(numbers: &[i64], target: i64) -> usize {
    let mut ways = HashMap::from([(0, 1)]);
    for number in numbers {
        let mut next = HashMap::new();
        for (sum, count) in ways {
            *next.entry(sum + number).or_default() += count;
            *next.entry(sum - number).or_default() += count;
        }
        ways = next;
    }
    ways.get(&target).copied().unwrap_or(0)
}

/// Give the first number each sign, and let the rest make up the difference.
///
/// Twenty numbers have about a million choices, which is few enough to try. A sum
/// counts only when every number has been used.
///
/// O(2ⁿ) time, O(n) space.
fn depth_first(numbers: &[i64], target: i64) -> usize {
    match numbers.split_first() {
        Some((first, rest)) => {
            depth_first(rest, target - first) + depth_first(rest, target + first)
        }
        None => usize::from(target == 0),
    }
}

fn rules(check: &mut Rules, numbers: &[i64], target: i64) {
    check.length("numbers", numbers.len(), 2..=20);
    check.each("numbers[i]", numbers, 1..=50);
    check.value("target", target, 1..=1000);
}

const EXAMPLES: &[Example] = &[("[1, 1, 1, 1, 1], 3", "5"), ("[4, 1, 2, 1], 4", "2")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[1, 1], 1",
        english: "The first number alone is the target, but every number must be used.",
        korean: "첫 수만으로 `target`이 되지만 모든 수를 다 써야 합니다.",
    },
    Trap {
        input: "[1, 2], 1",
        english: "The only way to the target puts `-` before the first number.",
        korean: "첫 수에 `-`를 붙여야만 `target`이 됩니다.",
    },
    Trap {
        input: "[3, 2], 1",
        english: "The sum passes the target on its way, and comes back down.",
        korean: "합이 도중에 `target`을 넘었다가 다시 내려옵니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.one_of(&[2, 5, 9, 50]);
    let numbers: Vec<i64> = (0..n).map(|_| rng.i64(1..=highest)).collect();
    // Most targets drawn blindly cannot be made at all.
    let made: i64 = numbers
        .iter()
        .map(|number| number * rng.one_of(&[1, -1]))
        .sum();
    let target = made.abs() + rng.one_of(&[0, 0, 0, 0, 0, 1, 2, 2 * highest]);
    (numbers, target.clamp(1, 1000))
}

/// The largest sum that there can be.
fn all_fifty(n: usize, _: &mut Rng) -> Input {
    let numbers = vec![50; n];
    let target = numbers.iter().sum();
    (numbers, target)
}

/// The most ways to the target, of which some stray as far from it as a sum can.
fn there_and_back(n: usize, _: &mut Rng) -> Input {
    let target = if n.is_multiple_of(2) { 100 } else { 50 };
    (vec![50; n], target)
}

classic! {
    solution(numbers: Vec<i64>, target: i64) -> usize;
    approaches: [ways_per_sum, depth_first];
    size: numbers.len(), in 2..=20;
    shapes: [all_fifty, there_and_back];
    timed_up_to: 12;
    draws: |n| if n <= 7 { 200 } else { 20 };
}
