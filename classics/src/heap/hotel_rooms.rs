//! # 155651 · 호텔 대실 · level 2
//!
//! Each booking of `book_time` has a start and an end within one day. After a guest
//! leaves, the room is cleaned for 10 minutes. Return the fewest rooms that serve all
//! the bookings.
//!
//! `book_time`은 하루 동안의 예약마다 시작 시각과 종료 시각을 담고 있습니다. 손님이 나간 객실은
//! 10분 동안 청소한 뒤에 다시 쓸 수 있습니다. 예약을 모두 받는 데 필요한 최소 객실 수를 구합니다.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::prelude::*;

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

fn rules(check: &mut Rules, book_time: &[[String; 2]]) {
    check.length("book_time", book_time.len(), 1..=1000);
    check.promise(
        "each time is HH:MM, from 00:00 to 23:59",
        "시각은 00:00부터 23:59까지의 HH:MM 형식입니다",
        || {
            book_time
                .iter()
                .flatten()
                .all(|time| minutes_of(time).is_some())
        },
    );
    check.promise(
        "each booking starts before it ends",
        "시작 시각은 종료 시각보다 빠릅니다",
        || book_time.iter().all(|[start, end]| start < end),
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#"[["15:00", "17:00"], ["16:40", "18:20"], ["14:20", "15:20"], ["14:10", "19:20"], ["18:20", "21:20"]]"#,
        "3",
    ),
    (r#"[["09:10", "10:10"], ["10:20", "12:20"]]"#, "1"),
    (
        r#"[["10:20", "12:30"], ["10:20", "12:30"], ["10:20", "12:30"]]"#,
        "3",
    ),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"[["09:00", "09:55"], ["10:04", "11:00"]]"#,
        english: "The cleaning runs into the next hour, and ends one minute too late.",
        korean: "청소가 정각을 넘겨 이어지고, 다음 손님의 입실 시각보다 1분 늦게 끝납니다.",
    },
    Trap {
        input: r#"[["23:00", "23:55"], ["23:58", "23:59"]]"#,
        english: "The cleaning ends after midnight.",
        korean: "청소가 자정을 넘겨서 끝납니다.",
    },
    Trap {
        input: r#"[["00:00", "01:00"], ["00:00", "02:00"], ["02:10", "03:00"], ["01:10", "04:00"]]"#,
        english: "The guest who leaves last is the third to arrive, and can use only the room that is ready first.",
        korean: "가장 늦게 나가는 손님이 세 번째로 입실하고, 이 손님은 먼저 비는 객실만 쓸 수 있습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    // Round times often meet a cleaning's end exactly, and others just miss it.
    let step = rng.one_of(&[1, 5, 10]);
    let span = rng
        .one_of(&[40, 120, 30 * n + 20, LAST_MINUTE])
        .min(LAST_MINUTE);
    let opening = rng.one_of(&[0, 530, LAST_MINUTE]).min(LAST_MINUTE - span);
    let last = span / step;
    let longest = rng.one_of(&[2, 6, last]);
    let booking = |_| {
        let start = rng.usize(..last);
        let end = last.min(start + rng.usize(1..=longest));
        [start, end].map(|time| clock(opening + time * step))
    };
    (0..n).map(booking).collect()
}

/// Every guest needs a room of their own.
fn all_day(n: usize, _: &mut Rng) -> Input {
    vec![[clock(0), clock(LAST_MINUTE)]; n]
}

classic! {
    solution(book_time: Vec<[String; 2]>) -> usize;
    approaches: [busiest_minute, earliest_ready];
    size: book_time.len(), in 1..=1000;
    shapes: [all_day];
}
