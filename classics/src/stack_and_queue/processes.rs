//! # 42587 · 프로세스 · level 2 · formerly 프린터
//!
//! Processes wait in a queue, with the given `priorities`. The one at the front is
//! run if none that waits has a higher priority, and otherwise goes to the back.
//! Return the turn, counted from 1, in which the process that starts at index
//! `location` is run.
//!
//! 우선순위가 `priorities`인 프로세스들이 큐에서 기다립니다. 맨 앞의 프로세스는 더 높은
//! 우선순위가 남아 있으면 맨 뒤로 가고, 없으면 실행됩니다. 처음에 인덱스 `location`에 있던
//! 프로세스가 몇 번째로 실행되는지 구합니다.

use std::collections::VecDeque;

use crate::prelude::*;

/// Go round once for each priority, from where the last process was run.
///
/// Sending the front to the back never changes the order around the circle. So
/// nothing has to move: only the place at which the circle starts does.
///
/// O(n) time, O(n) space.
fn round_per_priority(priorities: &[usize], location: usize) -> usize {
    let n = priorities.len();
    let mut order: Vec<usize> = Vec::new();
    for priority in (1..=9).rev() {
        let start = order.last().copied().unwrap_or(0);
        let circle = (start..n).chain(0..start);
        order.extend(circle.filter(|&process| priorities[process] == priority));
    }
    1 + order
        .iter()
        .take_while(|&&process| process != location)
        .count()
}

/// Do as the statement says, with a queue of the processes' first places.
///
/// Priorities repeat, so it is the place that tells which process is ours. Each
/// goes to the back at most once for each higher priority.
///
/// O(n²) time, O(n) space.
fn simulate_queue(priorities: &[usize], location: usize) -> usize {
    let mut queue: VecDeque<usize> = (0..priorities.len()).collect();
    let mut turn = 0;
    while let Some(process) = queue.pop_front() {
        if queue
            .iter()
            .any(|&other| priorities[other] > priorities[process])
        {
            queue.push_back(process);
            continue;
        }
        turn += 1;
        if process == location {
            break;
        }
    }
    turn
}

fn rules(check: &mut Rules, priorities: &[usize], location: usize) {
    check.length("priorities", priorities.len(), 1..=100);
    check.each("priorities[i]", priorities, 1..=9);
    check.value(
        "location",
        location,
        up_to(
            "priorities.length - 1",
            0..=priorities.len().saturating_sub(1),
        ),
    );
}

const EXAMPLES: &[Example] = &[("[2, 1, 3, 2], 2", "1"), ("[1, 1, 9, 1, 1, 1], 0", "5")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[1, 2], 0",
        english: "The process is run last, when no other is left in the queue.",
        korean: "찾는 프로세스가 맨 마지막에 실행되고, 그때 큐에는 다른 프로세스가 없습니다.",
    },
    Trap {
        input: "[1, 2, 1, 3, 1], 0",
        english: "Equal priorities are run in their order after the last higher one, and not in their first order.",
        korean: "우선순위가 같은 프로세스는 처음 순서가 아니라 직전에 실행된 프로세스의 다음 자리부터 실행됩니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 9);
    let location = if rng.one_in(5) { n - 1 } else { rng.usize(..n) };
    (rng.list(n, 1..=highest), location)
}

/// The queue goes round as often as it can, and the process asked for is run last.
fn rising(n: usize, _: &mut Rng) -> Input {
    let priorities = (0..n).map(|place| 1 + 9 * place / n).collect();
    let last_of_the_lowest = (n - 1) / 9;
    (priorities, last_of_the_lowest)
}

classic! {
    solution(priorities: Vec<usize>, location: usize) -> usize;
    approaches: [round_per_priority, simulate_queue];
    size: priorities.len(), in 1..=100;
    shapes: [rising];
}
