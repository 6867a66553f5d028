//! The rules of the input, and the inputs that solutions are tried on.

use super::{round_per_priority, simulate_queue, sorted_priorities};
use crate::prelude::*;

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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 2], 0",
            about: pick(
                "The process is run last, when no other is left in the queue.",
                "찾는 프로세스가 맨 마지막에 실행되고, 그때 큐에는 다른 프로세스가 없습니다.",
            ),
        },
        Trap {
            input: "[1, 2, 1, 3, 1], 0",
            about: pick(
                "Equal priorities are run in their order after the last higher one, and not in their first order.",
                "우선순위가 같은 프로세스는 처음 순서가 아니라 직전에 실행된 프로세스의 다음 자리부터 실행됩니다.",
            ),
        },
    ]
}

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
    number: 42587;
    title: "프로세스";
    formerly: "프린터";
    level: 2;
    solution(priorities: Vec<usize>, location: usize) -> usize;
    approaches: [round_per_priority, sorted_priorities, simulate_queue];
    exam_exponent: Some(2);
    size: priorities.len(), in 1..=100;
    shapes: [rising];
}
