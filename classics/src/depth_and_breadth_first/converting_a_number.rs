//! # 154538 · 숫자 변환하기 · level 2
//!
//! One step adds `n` to a number, doubles it or triples it. Return the fewest steps
//! that turn `x` into `y`, or -1 if none do.
//!
//! 한 번의 연산으로 수에 `n`을 더하거나 2 또는 3을 곱할 수 있습니다. `x`를 `y`로 만드는 최소 연산
//! 횟수를 구하고, 만들 수 없으면 -1이 답입니다.

use std::collections::VecDeque;

use crate::prelude::*;

/// Go through the numbers from `x` to `y`, and ask from where each can come.
///
/// Every step leads upwards, so those numbers are already settled.
///
/// O(y) time, O(y) space.
fn table_upwards(x: usize, y: usize, n: usize) -> Option<usize> {
    let mut steps: Vec<Option<usize>> = vec![None; y + 1];
    steps[x] = Some(0);
    for number in x + 1..=y {
        let sources = [
            number.checked_sub(n),
            (number % 2 == 0).then_some(number / 2),
            (number % 3 == 0).then_some(number / 3),
        ];
        let before = sources
            .into_iter()
            .filter_map(|source| steps[source?])
            .min();
        steps[number] = before.map(|steps| steps + 1);
    }
    steps[y]
}

/// Visit the numbers in order of their distance from `x`, with a queue.
///
/// The numbers are the nodes of a graph, and the steps its edges. One above `y` never
/// comes back down. One that has been seen is not queued again, or the queue would
/// triple with each step.
///
/// O(y) time, O(y) space.
fn breadth_first(x: usize, y: usize, n: usize) -> Option<usize> {
    let mut is_seen = vec![false; y + 1];
    let mut queue = VecDeque::from([(x, 0)]);
    while let Some((number, steps)) = queue.pop_front() {
        if number == y {
            return Some(steps);
        }
        for next in [number + n, number * 2, number * 3] {
            if next <= y && !is_seen[next] {
                is_seen[next] = true;
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}

fn rules(check: &mut Rules, x: usize, y: usize, n: usize) {
    check.value("y", y, 1..=1_000_000);
    check.value("x", x, up_to("y", 1..=y));
    check.value("n", n, up_to("y - 1", 1..=y.saturating_sub(1)));
}

const EXAMPLES: &[Example] = &[("10, 40, 5", "2"), ("10, 40, 30", "1"), ("2, 5, 4", "-1")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "2, 2, 1",
        english: "`x` is already `y`, which takes no step at all.",
        korean: "`x`가 이미 `y`이므로 연산이 필요 없습니다.",
    },
    Trap {
        input: "1, 10, 1",
        english: "Going back from 10, halving looks best, but taking 1 away first is shorter.",
        korean: "10에서 거꾸로 갈 때 2로 나누는 것이 좋아 보이지만, 1을 먼저 빼는 쪽이 더 짧습니다.",
    },
    Trap {
        input: "2, 7, 6",
        english: "7 divided by 3 is 2 only if the remainder is dropped.",
        korean: "7을 3으로 나누면 나머지를 버릴 때만 2가 됩니다.",
    },
    Trap {
        input: "1000000, 1000000, 999999",
        english: "All three numbers are as large as they can be.",
        korean: "세 수가 모두 최댓값입니다.",
    },
];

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
    solution(x: usize, y: usize, n: usize) -> Option<usize>;
    approaches: [table_upwards, breadth_first];
    size: y, in 2..=1_000_000;
    shapes: [never_reached, only_adding];
    timed_up_to: 200;
}
