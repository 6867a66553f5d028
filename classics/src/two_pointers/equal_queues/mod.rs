//! # Equal queues
//!
//! `queue1` and `queue2` are equally long. A move takes the front number of either and
//! puts it at the back of the other. Return the fewest moves that make their sums
//! equal, or -1 if none do.
//!
//! ## Hints
//!
//! 1. Each queue can have 300,000 numbers, so you cannot try both moves at every step. If
//!    the sums differ now, which queue will have to give up a number sooner or later?
//!
//! 2. The heavier one must, so always take from it. No move changes the numbers' order
//!    around a ring of both queues, so the first queue is a window between two pointers.
//!    That also tells you when to give up.
//!
//! ## Which to use
//!
//! Write `window-on-a-ring`, which needs no queue and makes plain when to stop.
//! `two-queues` makes the same moves, and is closer to the statement where the language has
//! a quick queue. `every-state` is there to check that the greedy choice is right.

pub mod cases;

use std::collections::{HashSet, VecDeque};

/// Try both moves from every state of the queues, breadth first.
///
/// The first state with equal sums is then the nearest. There are about 4n² states, and
/// each holds all the numbers.
///
/// O(n³) time, O(n³) space, where n is the length of one queue.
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

/// Really move numbers from the heavier queue to the lighter, up to 3n times.
///
/// All numbers are positive, so the heavier queue has to give sooner or later. Equal sums
/// cut the ring of all 2n numbers at two places, and the queues' fronts reach any two
/// places in fewer than 3n moves. So after that many, there is no answer.
///
/// O(n) time, O(n) space, where n is the length of one queue.
fn two_queues(queue1: &[usize], queue2: &[usize]) -> Option<usize> {
    let mut both = [queue1, queue2].map(|queue| VecDeque::from(queue.to_vec()));
    let mut sums: [usize; 2] = [queue1, queue2].map(|queue| queue.iter().sum());
    for moves in 0..3 * queue1.len() {
        if sums[0] == sums[1] {
            return Some(moves);
        }
        let (from, to) = if sums[0] > sums[1] { (0, 1) } else { (1, 0) };
        let number = both[from].pop_front().expect("the heavier is not empty");
        both[to].push_back(number);
        sums[from] -= number;
        sums[to] += number;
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
/// O(n) time, O(n) space, where n is the length of one queue.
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
