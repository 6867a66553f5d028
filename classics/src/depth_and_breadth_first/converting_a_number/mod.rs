//! # Converting a number
//!
//! One step adds `n` to a number, doubles it or triples it. Return the fewest steps
//! that turn `x` into `y`, or -1 if none do.
//!
//! ## Hints
//!
//! 1. The choices triple with every step, but `y` is at most 1,000,000. If two different
//!    series of steps give the same number, need you go on from both?
//!
//! 2. Only the fewest steps to each number matter, and a number above `y` is of no use.
//!    Visit the numbers one step from `x`, then two, and so on, each only once: a
//!    breadth-first search.
//!
//! ## Which to use
//!
//! Write `breadth-first`. `table-upwards` is as good, and needs no queue.
//! `backwards-from-y` usually visits fewer numbers, since most divisions leave a
//! remainder.

pub mod cases;

use std::collections::VecDeque;

/// Go through the numbers from `x` to `y`, and ask from where each can come.
///
/// Every step leads upwards, so a number comes only from smaller ones, whose fewest
/// steps are already known.
///
/// O(y) time, O(y) space, where y is the number to reach.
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

/// Search breadth first from `y` down to `x`, by subtracting and dividing.
///
/// Any number can be doubled or tripled, but it can be divided only if nothing remains.
/// So this search branches less than one that goes upwards.
///
/// O(y) time, O(y) space, where y is the number to reach.
fn backwards_from_y(x: usize, y: usize, n: usize) -> Option<usize> {
    let mut is_seen = vec![false; y + 1];
    let mut queue = VecDeque::from([(y, 0)]);
    while let Some((number, steps)) = queue.pop_front() {
        if number == x {
            return Some(steps);
        }
        let sources = [
            number.checked_sub(n),
            (number % 2 == 0).then_some(number / 2),
            (number % 3 == 0).then_some(number / 3),
        ];
        for source in sources.into_iter().flatten() {
            if source >= x && !is_seen[source] {
                is_seen[source] = true;
                queue.push_back((source, steps + 1));
            }
        }
    }
    None
}

/// Visit the numbers in order of their distance from `x`, with a queue.
///
/// The numbers are the nodes of a graph, and the steps its edges. A number above `y`
/// never comes back down. A number that has been seen is not queued again, or the queue
/// could triple with each step.
///
/// O(y) time, O(y) space, where y is the number to reach.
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
