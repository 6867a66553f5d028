//! # Hotel rooms
//!
//! Each booking of `book_time` has a start and an end within one day. After a guest
//! leaves, the room is cleaned for 10 minutes. Return the fewest rooms that serve all
//! the bookings.
//!
//! ## Hints
//!
//! 1. There are at most 1,000 bookings, few enough to compare each with all the others, but
//!    not to try every way of giving out rooms. At the moment a guest arrives, when is
//!    there no choice but to open one more room?
//!
//! 2. A new room is needed only if even the room that is ready first is not ready yet. Sort
//!    the bookings by their start, and keep the times at which the rooms are ready in a
//!    min-heap.
//!
//! ## Which to use
//!
//! Write `earliest-ready`, which is easy to extend to tell who gets which room. For the
//! number alone, `sorted-events` is as quick and needs no heap, which suits JavaScript.
//! `busiest-minute` is the simplest, and works because a day has only 1,440 minutes.

pub mod cases;

use std::{cmp::Reverse, collections::BinaryHeap};

/// Count the rooms in use at each minute of the day, and take the most.
///
/// No fewer rooms can do. That many are enough, since a guest who finds all of them in
/// use would make that minute's count higher still.
///
/// O(1440 n) time, O(1) space, where n is the number of bookings.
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

/// Sort all arrivals and ends of cleaning by time, and count the rooms in use.
///
/// The count changes only at those moments, and its highest value is the answer. Within
/// one minute, rooms are freed first, since a guest may take a room that is just ready.
///
/// O(n log n) time, O(n) space, where n is the number of bookings.
fn sorted_events(book_time: &[[String; 2]]) -> usize {
    let mut events = Vec::new();
    for [start, end] in book_time {
        events.push((minutes(start), true));
        events.push((minutes(end) + 10, false));
    }
    // `false` sorts before `true`.
    events.sort_unstable();
    let (mut in_use, mut most) = (0, 0);
    for (_, is_arrival) in events {
        if is_arrival {
            in_use += 1;
            most = most.max(in_use);
        } else {
            in_use -= 1;
        }
    }
    most
}

/// Take the guests as they arrive, and offer each the room that is ready first.
///
/// If even that room is not ready, all are in use at this minute, and no plan can do
/// without one more. A heap of the times at which the rooms are ready keeps the
/// earliest on top. With the times as minutes, cleaning past the hour or past
/// midnight is no special case.
///
/// O(n log n) time, O(n) space, where n is the number of bookings.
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
