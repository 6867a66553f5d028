//! # Processes
//!
//! Processes wait in a queue, with the given `priorities`. The one at the front is
//! run if none that waits has a higher priority, and otherwise goes to the back.
//! Return the turn, counted from 1, in which the process that starts at index
//! `location` is run.

pub mod cases;

use std::collections::VecDeque;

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
