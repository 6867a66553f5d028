//! # Adding servers
//!
//! `players` holds the number of players in each of a day's 24 hours. An hour needs one extra server
//! running for every full `m` players. A server that is added at hour h runs for the `k` hours
//! from h to h + k - 1. Return the fewest servers that must be added in the day.
//!
//! ## Hints
//!
//! 1. There are only 24 hours, so speed is no concern. Is anything gained by adding a server
//!    before it is needed?
//!
//! 2. No, it only stops sooner. Go through the hours, add just what is lacking, and note how many
//!    you added, so that you can take them away `k` hours later.
//!
//! ## Which to use
//!
//! Write `running-count`. `queue-of-servers` is quick enough too, but handles servers one at a
//! time. `hours-far-apart` reaches the same number from below, and so checks the greedy choice.

pub mod cases;

use std::collections::VecDeque;

/// Choose hours at least `k` apart whose needs add up to the most.
///
/// No server runs in two of those hours, so no plan can do with fewer. Nor are more needed: when
/// the greedy plan adds servers, its total becomes that hour's need plus its total of `k` hours before.
///
/// O(h) time, O(h) space, where h is the number of hours.
fn hours_far_apart(players: &[usize], m: usize, k: usize) -> usize {
    // `most[hour]` is the best choice among the hours from `hour` on.
    let mut most = vec![0; players.len() + k];
    for hour in (0..players.len()).rev() {
        most[hour] = most[hour + 1].max(players[hour] / m + most[hour + k]);
    }
    most[0]
}

/// Keep a queue of the hours at which the running servers stop.
///
/// All run equally long, so the oldest always stops first.
///
/// O(h · p) time, O(p) space, where h is the number of hours and p the most players in one.
fn queue_of_servers(players: &[usize], m: usize, k: usize) -> usize {
    let mut stops = VecDeque::new();
    let mut added = 0;
    for (hour, &playing) in players.iter().enumerate() {
        while stops.front() == Some(&hour) {
            stops.pop_front();
        }
        while playing >= (stops.len() + 1) * m {
            stops.push_back(hour + k);
            added += 1;
        }
    }
    added
}

/// Count the running servers hour by hour, and add only what is lacking.
///
/// A server that is added before it is needed can be put off until then. The hours between
/// do without it, and it runs until later.
///
/// O(h) time, O(h) space, where h is the number of hours.
fn running_count(players: &[usize], m: usize, k: usize) -> usize {
    let mut added = vec![0; players.len()];
    let mut running = 0;
    for (hour, playing) in players.iter().enumerate() {
        if hour >= k {
            running -= added[hour - k];
        }
        added[hour] = (playing / m).saturating_sub(running);
        running += added[hour];
    }
    added.iter().sum()
}
