//! # 154539 · 뒤에 있는 큰 수 찾기 · level 2
//!
//! For each of `numbers`, return the nearest later number that is greater, or -1 if
//! there is none.
//!
//! `numbers`의 각 원소마다, 뒤에 있으면서 자신보다 큰 수 가운데 가장 가까운 수를 구합니다. 그런
//! 수가 없으면 -1을 담습니다.

use crate::prelude::*;

/// From each number, walk on until a greater one comes.
///
/// O(n²) time, O(n) space.
fn look_ahead(numbers: &[usize]) -> Vec<Option<usize>> {
    let greater_after = |index: usize| {
        let mut later = numbers[index..].iter().copied();
        later.find(|&number| number > numbers[index])
    };
    (0..numbers.len()).map(greater_after).collect()
}

/// Keep the numbers that still wait for a greater one on a stack.
///
/// Those that wait never rise from the bottom to the top, or the earlier would have
/// its answer. So a new number answers some at the top, and can stop at the first
/// that it does not exceed. Each is pushed once and popped at most once.
///
/// O(n) time, O(n) space.
fn monotonic_stack(numbers: &[usize]) -> Vec<Option<usize>> {
    let mut greater = vec![None; numbers.len()];
    let mut waiting: Vec<usize> = Vec::new();
    for (index, &number) in numbers.iter().enumerate() {
        while let Some(answered) = waiting.pop_if(|top| numbers[*top] < number) {
            greater[answered] = Some(number);
        }
        waiting.push(index);
    }
    greater
}

fn rules(check: &mut Rules, numbers: &[usize]) {
    check.length("numbers", numbers.len(), 4..=1_000_000);
    check.each("numbers[i]", numbers, 1..=1_000_000);
}

const EXAMPLES: &[Example] = &[
    ("[2, 3, 3, 5]", "[3, 5, 5, -1]"),
    ("[9, 1, 5, 3, 6, 2]", "[-1, 5, 6, 6, -1, -1]"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[2, 1, 2, 2]",
        english: "An equal number is not a greater one.",
        korean: "같은 수는 더 큰 수가 아닙니다.",
    },
    Trap {
        input: "[3, 1, 2, 4]",
        english: "The first number's answer is neither its neighbour nor its neighbour's answer.",
        korean: "첫 수의 답은 바로 뒤의 수도 아니고, 그 수의 답도 아닙니다.",
    },
    Trap {
        input: "[1, 2, 1, 3]",
        english: "The same value comes twice, with different answers.",
        korean: "같은 값이 두 번 나오는데 답은 서로 다릅니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 1_000_000);
    rng.list(n, 1..=highest)
}

/// Every number has to wait for the very last.
fn falling_until_the_last(n: usize, _: &mut Rng) -> Input {
    (1..n).rev().chain([n]).collect()
}

/// The answers lie far away, beyond numbers that have answers of their own.
fn valley(n: usize, _: &mut Rng) -> Input {
    (1..=n / 2).rev().chain(1..=n - n / 2).collect()
}

classic! {
    solution(numbers: Vec<usize>) -> Vec<Option<usize>>;
    approaches: [look_ahead if numbers.len() <= 5000, monotonic_stack];
    size: numbers.len(), in 4..=1_000_000;
    shapes: [falling_until_the_last, valley];
}
