//! # Hotel rooms
//!
//! Each booking of `book_time` has a start and an end within one day. After a guest
//! leaves, the room is cleaned for 10 minutes. Return the fewest rooms that serve all
//! the bookings.

pub mod cases;

use std::{cmp::Reverse, collections::BinaryHeap};

/// Count the rooms in use at each minute of the day, and take the most.
///
/// O(1440 n) time, O(1) space.
fn busiest_minute(book_time: &[[String; 2]]) -> usize {
    let mut in_use = [0; 24 * 60 + 10];
    for [start, end] in book_time {
        for rooms in &mut in_use[minutes(start)..minutes(end) + 10] {
            *rooms += 1;
        }
    }
    in_use.into_iter().max().unwrap_or(0)
}

fn minutes(time: &str) -> usize {
    let number = |digits: &str| digits.parse::<usize>().expect("two digits");
    number(&time[..2]) * 60 + number(&time[3..])
}

/// Take the guests as they arrive, and offer each the room that is ready first.
///
/// If even that room is not ready, all are in use at this minute, and no plan can do
/// without one more. A heap of the times at which the rooms are ready keeps the
/// earliest on top. With the times as minutes, cleaning past the hour or past
/// midnight is no special case.
///
/// O(n log n) time, O(n) space.
fn earliest_ready(book_time: &[[String; 2]]) -> usize {
    let mut bookings = book_time.to_vec();
    // `HH:MM` sorts as text just as it does as a time.
    bookings.sort_unstable();
    let mut ready_at = BinaryHeap::new();
    for [start, end] in &bookings {
        if ready_at
            .peek()
            .is_some_and(|&Reverse(ready)| ready <= minutes(start))
        {
            ready_at.pop();
        }
        ready_at.push(Reverse(minutes(end) + 10));
    }
    ready_at.len()
}
