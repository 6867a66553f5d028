//! # Processes
//!
//! Processes wait in a queue, with the given `priorities`. The one at the front is
//! run if none that waits has a higher priority, and otherwise goes to the back.
//! Return the turn, counted from 1, in which the process that starts at index
//! `location` is run.
//!
//! ## Hints
//!
//! 1. There are at most 100 processes, so there is time to follow the rules step by step.
//!    In `[1, 1, 9, 1]`, once some have gone to the back, how will you tell which 1 is
//!    yours?
//!
//! 2. Priorities repeat, but the indices at which the processes started do not. Put those
//!    indices in a queue, and count a turn only when a process is run.
//!
//! ## Which to use
//!
//! Write `simulate-queue`, which is the statement itself and is quick enough for 100
//! processes. With many more, `sorted-priorities` saves the search for a higher one.
//! `round-per-priority` needs no queue, but is easier to get wrong.

pub mod cases;

use std::collections::VecDeque;

/// Go round once for each priority, from where the last process was run.
///
/// Sending the front to the back never changes the order around the circle. So
/// nothing has to move: only the place at which the circle starts does. There are nine
/// priorities, and so nine rounds.
///
/// O(n) time, O(n) space, where n is the number of processes.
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

/// Turn the queue, and read the highest waiting priority off a sorted list.
///
/// Processes are run from the highest priority down, so the list says which priority is
/// next, and the queue need not be searched. A heap would do the same. With nine
/// priorities, the queue goes round at most nine times.
///
/// O(n log n) time, O(n) space, where n is the number of processes.
fn sorted_priorities(priorities: &[usize], location: usize) -> usize {
    let mut waiting = priorities.to_vec();
    waiting.sort_unstable();
    let mut queue: VecDeque<usize> = (0..priorities.len()).collect();
    while let Some(process) = queue.pop_front() {
        if waiting.last() != Some(&priorities[process]) {
            queue.push_back(process);
            continue;
        }
        waiting.pop();
        if process == location {
            break;
        }
    }
    priorities.len() - waiting.len()
}

/// Do as the statement says, with a queue of the processes' starting indices.
///
/// Priorities repeat, so it is the index that tells which process is ours. Each goes
/// to the back at most once for each higher priority, which is at most eight times.
///
/// O(n²) time, O(n) space, where n is the number of processes.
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
