//! The rules of the input, and the inputs that solutions are tried on.

use super::{busiest_minute, earliest_ready, sorted_events};
use crate::prelude::*;

fn rules(check: &mut Rules, book_time: &[[String; 2]]) {
    check.length("book_time", book_time.len(), 1..=1000);
    check.promise(
        pick(
            "each time is HH:MM, from 00:00 to 23:59",
            "시각은 00:00부터 23:59까지의 HH:MM 형식입니다",
        ),
        || {
            book_time
                .iter()
                .flatten()
                .all(|time| minutes_of(time).is_some())
        },
    );
    check.promise(
        pick(
            "each booking starts before it ends",
            "시작 시각은 종료 시각보다 빠릅니다",
        ),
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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"[["09:00", "09:55"], ["10:04", "11:00"]]"#,
            about: pick(
                "The cleaning runs into the next hour, and ends one minute too late.",
                "청소가 정각을 넘겨 이어지고, 다음 손님의 입실 시각보다 1분 늦게 끝납니다.",
            ),
        },
        Trap {
            input: r#"[["23:00", "23:55"], ["23:58", "23:59"]]"#,
            about: pick(
                "The cleaning ends after midnight.",
                "청소가 자정을 넘겨서 끝납니다.",
            ),
        },
        Trap {
            input: r#"[["00:00", "01:00"], ["00:00", "02:00"], ["02:10", "03:00"], ["01:10", "04:00"]]"#,
            about: pick(
                "The guest who leaves last is the third to arrive, and can use only the room that is ready first.",
                "가장 늦게 나가는 손님이 세 번째로 입실하고, 이 손님은 먼저 비는 객실만 쓸 수 있습니다.",
            ),
        },
    ]
}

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
    number: 155_651;
    title: "호텔 대실";
    level: 2;
    solution(book_time: Vec<[String; 2]>) -> usize;
    approaches: [busiest_minute, sorted_events, earliest_ready];
    exam_exponent: Some(1);
    size: book_time.len(), in 1..=1000;
    shapes: [all_day];
}
