//! # Converting a number
//!
//! One step adds `n` to a number, doubles it or triples it. Return the fewest steps
//! that turn `x` into `y`, or -1 if none do.

pub mod cases;

use std::collections::VecDeque;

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
