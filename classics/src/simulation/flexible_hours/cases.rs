//! The rules of the input, and the inputs that solutions are tried on.

use std::array;

use super::{day_by_day, in_minutes};
use crate::prelude::*;

fn rules(check: &mut Rules, schedules: &[usize], timelogs: &[[usize; 7]], startday: usize) {
    check.length("schedules", schedules.len(), 1..=1000);
    check.each("schedules[i]", schedules, 700..=1100);
    check.promise("timelogs.length = schedules.length", || {
        timelogs.len() == schedules.len()
    });
    check.each("timelogs[i][j]", timelogs.as_flattened(), 600..=2359);
    check.value("startday", startday, 1..=7);
    check.promise(
        pick(
            "the last two digits of each time are at most 59",
            "모든 시각의 끝 두 자리는 59 이하입니다",
        ),
        || {
            schedules
                .iter()
                .chain(timelogs.as_flattened())
                .all(|time| time % 100 <= 59)
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        "[700, 800, 1100], [[710, 2359, 1050, 700, 650, 631, 659], [800, 801, 805, 800, 759, 810, 809], [1105, 1001, 1002, 600, 1059, 1001, 1100]], 5",
        "3",
    ),
    (
        "[730, 855, 700, 720], [[710, 700, 650, 735, 700, 931, 912], [908, 901, 805, 815, 800, 831, 835], [705, 701, 702, 705, 710, 710, 711], [707, 731, 859, 913, 934, 931, 905]], 1",
        "2",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[955], [[1005, 955, 955, 955, 955, 955, 955]], 1",
            about: pick(
                "Ten minutes after 9:55 is 10:05, in the next hour, and one arrival is exactly then.",
                "9시 55분의 10분 뒤는 시가 바뀐 10시 5분이고, 정확히 그때 출근한 날이 있습니다.",
            ),
        },
        Trap {
            input: "[900], [[1200, 900, 900, 900, 900, 900, 1200]], 7",
            about: pick(
                "The week begins on a Sunday, so the weekend is its first day and its last.",
                "일요일에 시작하므로 첫날과 마지막 날이 주말입니다.",
            ),
        },
        Trap {
            input: "[850], [[900, 600, 850, 850, 850, 850, 850]], 1",
            about: pick(
                "The deadline falls on the hour, and one arrival is hours early.",
                "출근 인정 시각이 정각이고, 몇 시간 일찍 출근한 날도 있습니다.",
            ),
        },
        Trap {
            input: "[900, 900], [[900, 900, 900, 900, 900, 900, 911], [900, 900, 900, 900, 900, 900, 900]], 3",
            about: pick(
                "The only late arrival is by one minute, on the Tuesday after the weekend.",
                "지각은 한 번뿐이고, 주말이 지난 뒤의 화요일에 1분 늦었습니다.",
            ),
        },
    ]
}

/// Minutes after midnight, in the statement's notation.
fn written(minutes: usize) -> usize {
    minutes / 60 * 100 + minutes % 60
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let (schedules, timelogs) = (0..n).map(|_| employee(rng)).unzip();
    (schedules, timelogs, rng.usize(1..=7))
}

/// Few days are late, so that it matters which they are.
fn employee(rng: &mut Rng) -> (usize, [usize; 7]) {
    let any_minute = rng.usize(7 * 60..=11 * 60);
    let on_the_hour = 60 * rng.usize(7..=11);
    let before_the_hour = 60 * rng.usize(8..=11) - rng.usize(1..=11);
    let schedule = rng.one_of(&[any_minute, any_minute, on_the_hour, before_the_hour]);
    let deadline = schedule + 10;
    let rarity = rng.one_of(&[2, 7, 7, 20]);
    let arrivals = array::from_fn(|_| {
        let choices = if rng.one_in(rarity) {
            [
                deadline + 1,
                deadline + 1,
                deadline + rng.usize(1..=60),
                LAST_MINUTE,
            ]
        } else {
            [
                deadline,
                rng.usize(schedule..=deadline),
                rng.usize(6 * 60..=deadline),
                6 * 60,
            ]
        };
        written(rng.one_of(&choices))
    });
    (written(schedule), arrivals)
}

/// Everyone comes at the last moment, so no check ends early.
fn just_in_time(n: usize, rng: &mut Rng) -> Input {
    let starts = rng.list(n, 7 * 60..=11 * 60);
    (
        starts.iter().map(|&start| written(start)).collect(),
        starts
            .iter()
            .map(|&start| [written(start + 10); 7])
            .collect(),
        rng.usize(1..=7),
    )
}

classic! {
    number: 388_351;
    title: "유연근무제";
    level: 1;
    solution(schedules: Vec<usize>, timelogs: Vec<[usize; 7]>, startday: usize) -> usize;
    approaches: [day_by_day, in_minutes];
    exam_exponent: Some(1);
    size: schedules.len(), in 1..=1000;
    shapes: [just_in_time];
    draws: |n| if n <= 12 { 300 } else { 5 };
}
