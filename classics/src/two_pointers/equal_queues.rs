//! # 118667 · 두 큐 합 같게 만들기 · level 2
//!
//! `queue1` and `queue2` are equally long. A move takes the front number of either and
//! puts it at the back of the other. Return the fewest moves that make their sums
//! equal, or -1 if none do.
//!
//! 길이가 같은 `queue1`과 `queue2`가 있습니다. 한 번의 작업으로 한쪽 큐의 맨 앞 원소를 꺼내 다른
//! 큐의 맨 뒤에 넣습니다. 두 큐의 합을 같게 만드는 최소 작업 횟수를 구하고, 만들 수 없으면 -1이
//! 답입니다.

use std::collections::{HashSet, VecDeque};

use crate::prelude::*;

/// Try both moves from every state of the queues, breadth first.
///
/// O(n³) time, O(n³) space.
fn every_state(queue1: &[usize], queue2: &[usize]) -> Option<usize> {
    let start = [queue1, queue2].map(|queue| VecDeque::from(queue.to_vec()));
    let mut seen = HashSet::new();
    let mut states = VecDeque::from([(start, 0)]);
    while let Some((queues, moves)) = states.pop_front() {
        if queues[0].iter().sum::<usize>() == queues[1].iter().sum::<usize>() {
            return Some(moves);
        }
        for (from, to) in [(0, 1), (1, 0)] {
            let mut next = queues.clone();
            if let Some(number) = next[from].pop_front() {
                next[to].push_back(number);
                if seen.insert(next.clone()) {
                    states.push_back((next, moves + 1));
                }
            }
        }
    }
    None
}

/// See the first queue as a window on a ring, and always take from the heavier queue.
///
/// No move changes the order of the numbers around the ring of both queues. One move
/// advances the window's start, and the other its end. The heavier queue has to give
/// sooner or later, so it may as well give now. When the start has gone once round,
/// every window has had its chance. The answer can be nearly 3n, so 2n moves are too few.
///
/// O(n) time, O(n) space.
fn window_on_a_ring(queue1: &[usize], queue2: &[usize]) -> Option<usize> {
    let ring = [queue1, queue2].concat();
    // Up to 6 · 10¹⁴, which needs 64 bits.
    let total: usize = ring.iter().sum();
    let mut in_window: usize = queue1.iter().sum();
    let (mut start, mut end) = (0, queue1.len());
    while start < ring.len() {
        if 2 * in_window == total {
            return Some(start + end - queue1.len());
        }
        if 2 * in_window > total {
            in_window -= ring[start];
            start += 1;
        } else {
            in_window += ring[end % ring.len()];
            end += 1;
        }
    }
    None
}

fn rules(check: &mut Rules, queue1: &[usize], queue2: &[usize]) {
    check.length("queue1", queue1.len(), 1..=300_000);
    check.promise(
        "the queues are equally long",
        "두 큐의 길이는 같습니다",
        || queue1.len() == queue2.len(),
    );
    check.each("queue1[i]", queue1, 1..=1_000_000_000);
    check.each("queue2[i]", queue2, 1..=1_000_000_000);
}

const EXAMPLES: &[Example] = &[
    ("[3, 2, 7, 2], [4, 6, 5, 1]", "2"),
    ("[1, 2, 1, 2], [1, 10, 1, 2]", "7"),
    ("[1, 1], [1, 5]", "-1"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[1, 1, 1, 1, 1], [1, 1, 1, 9, 1]",
        english: "It takes 12 moves, more than there are numbers in both queues.",
        korean: "작업이 12번 필요해서 두 큐의 원소 수를 합한 것보다 많습니다.",
    },
    Trap {
        input: "[1], [2]",
        english: "The total is odd, and half of it rounded down is no answer.",
        korean: "전체 합이 홀수이므로, 절반을 내림한 값에 맞추어도 답이 아닙니다.",
    },
    Trap {
        input: "[3, 3], [3, 1]",
        english: "The total is even and no number is more than half of it, yet the moves go round for ever.",
        korean: "전체 합이 짝수이고 절반보다 큰 원소도 없지만, 작업이 끝없이 되풀이됩니다.",
    },
    Trap {
        input: "[1000000000, 1000000000, 1000000000], [999999998, 1, 1]",
        english: "A queue's sum does not fit in an `int`.",
        korean: "큐의 합이 int 범위를 넘습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 1_000_000_000);
    let mut numbers = rng.list(2 * n, 1..=highest);
    // Chance alone seldom allows equal sums, so one number often makes up the gap.
    let cut = rng.usize(1..2 * n);
    let [left, right]: [usize; 2] =
        [&numbers[..cut], &numbers[cut..]].map(|side| side.iter().sum());
    let lighter = if left < right { 0 } else { cut };
    if !rng.one_in(4) {
        numbers[lighter] = (numbers[lighter] + left.abs_diff(right)).min(1_000_000_000);
    }
    numbers.rotate_left(rng.usize(..2 * n));
    (numbers[..n].to_vec(), numbers[n..].to_vec())
}

/// One number must end up alone, and it starts where that takes longest.
fn most_moves(n: usize, _: &mut Rng) -> Input {
    let mut queue2 = vec![1; n];
    queue2[n.saturating_sub(2)] = 2 * n - 1;
    (vec![1; n], queue2)
}

/// The sums are huge and stay close, but never meet.
fn never_equal(n: usize, _: &mut Rng) -> Input {
    let mut queue2 = vec![1_000_000_000; n];
    queue2[0] -= 2;
    (vec![1_000_000_000; n], queue2)
}

classic! {
    solution(queue1: Vec<usize>, queue2: Vec<usize>) -> Option<usize>;
    approaches: [every_state if queue1.len() <= 12, window_on_a_ring];
    size: queue1.len(), in 1..=300_000;
    shapes: [most_moves, never_equal];
}
