//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_the_laps, second_by_second};
use crate::prelude::*;

const LAST_SECOND: usize = 86_399;

fn rules(check: &mut Rules, h1: usize, m1: usize, s1: usize, h2: usize, m2: usize, s2: usize) {
    check.value("h1", h1, 0..=23);
    check.value("m1", m1, 0..=59);
    check.value("s1", s1, 0..=59);
    check.value("h2", h2, 0..=23);
    check.value("m2", m2, 0..=59);
    check.value("s2", s2, 0..=59);
    check.promise("h1:m1:s1 < h2:m2:s2", || [h1, m1, s1] < [h2, m2, s2]);
}

const EXAMPLES: &[Example] = &[
    ("0, 5, 30, 0, 7, 0", "2"),
    ("12, 0, 0, 12, 0, 30", "1"),
    ("0, 6, 1, 0, 6, 6", "0"),
    ("11, 59, 30, 12, 0, 0", "1"),
    ("11, 58, 59, 11, 59, 0", "1"),
    ("1, 5, 5, 1, 5, 6", "2"),
    ("0, 0, 0, 23, 59, 59", "2852"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "1, 0, 0, 1, 0, 1",
            about: pick(
                "At the very start the second hand is on the minute hand, but not on the hour hand.",
                "시작하는 순간 초침이 분침과는 겹쳐 있고 시침과는 겹쳐 있지 않습니다.",
            ),
        },
        Trap {
            input: "11, 59, 59, 12, 0, 1",
            about: pick(
                "All three hands meet strictly between the two times.",
                "구간의 한가운데에서 세 바늘이 모두 겹칩니다.",
            ),
        },
        Trap {
            input: "0, 59, 0, 1, 0, 0",
            about: pick(
                "The second hand catches up with the minute hand at the very end, at the top of the dial.",
                "끝나는 순간 12시 방향에서 초침이 분침과 겹칩니다.",
            ),
        },
        Trap {
            input: "15, 0, 10, 15, 0, 20",
            about: pick(
                "The second hand passes the hour hand in the afternoon.",
                "오후에 초침이 시침을 지나갑니다.",
            ),
        },
    ]
}

fn seconds(hour: usize, minute: usize, second: usize) -> usize {
    hour * 3600 + minute * 60 + second
}

fn span(start: usize, length: usize) -> Input {
    let end = start + length;
    (
        start / 3600,
        start / 60 % 60,
        start % 60,
        end / 3600,
        end / 60 % 60,
        end % 60,
    )
}

/// Here n is the number of seconds. Most spans start at, end at or contain a telling moment.
fn random(n: usize, rng: &mut Rng) -> Input {
    let (hour, minute) = (rng.usize(0..24), rng.usize(0..60));
    let by_the_hour_hand = hour % 12 * 5 + minute / 12;
    let (anywhen, twelve) = (rng.usize(0..=LAST_SECOND), rng.one_of(&[0, 12, 12, 24]));
    let moment = rng.one_of(&[
        anywhen,
        seconds(twelve, 0, 0),
        seconds(hour, 0, 0),
        seconds(hour, minute, minute),
        seconds(hour, minute, by_the_hour_hand),
        // All three hands are close here, but do not meet at once.
        seconds(hour, by_the_hour_hand, by_the_hour_hand),
    ]);
    let within = rng.usize(0..=n);
    let start = moment.saturating_sub(rng.one_of(&[0, n, within, within]));
    span(start.min(LAST_SECOND - n), n)
}

/// It starts with an alarm, and at its longest has them all.
fn from_midnight(n: usize, _: &mut Rng) -> Input {
    span(0, n)
}

/// The largest times, which stop a second short of an alarm.
fn end_of_the_day(n: usize, _: &mut Rng) -> Input {
    span(LAST_SECOND - n, n)
}

classic! {
    number: 250_135;
    title: "[PCCP 기출문제] 3번 / 아날로그 시계";
    level: 2;
    solution(h1: usize, m1: usize, s1: usize, h2: usize, m2: usize, s2: usize) -> usize;
    approaches: [second_by_second, count_the_laps];
    exam_exponent: Some(1);
    size: seconds(h2, m2, s2) - seconds(h1, m1, s1), in 1..=LAST_SECOND;
    size_name: pick("seconds between the two times", "두 시각의 차이(초)");
    shapes: [from_midnight, end_of_the_day];
    timed_up_to: 50_000;
    untested_by_site: [m1, s1] == [0, 0] && !h1.is_multiple_of(12);
}
