//! The rules of the input, and the inputs that solutions are tried on.

use super::{overlap_at_every_start, sum_twice};
use crate::prelude::*;

/// The seconds of `99:59:59`.
const LONGEST: usize = 359_999;

fn rules(check: &mut Rules, play_time: &str, adv_time: &str, logs: &[String]) {
    check.promise(
        pick(
            "play_time and adv_time are HH:MM:SS, with minutes and seconds up to 59",
            "play_time과 adv_time은 HH:MM:SS 형식이고, 분과 초는 59 이하입니다",
        ),
        || is_time(play_time) && is_time(adv_time),
    );
    // Times of one width are in the same order as their text.
    check.promise("00:00:01 ≤ adv_time ≤ play_time", || {
        ("00:00:01"..=play_time).contains(&adv_time)
    });
    check.length("logs", logs.len(), 1..=300_000);
    check.promise(
        pick(
            "logs[i] is two such times, joined by -",
            "logs[i]는 같은 형식의 두 시각을 -로 이은 것입니다",
        ),
        || {
            logs.iter().all(|log| {
                log.split_once('-')
                    .is_some_and(|(from, to)| is_time(from) && is_time(to))
            })
        },
    );
    check.promise(
        pick(
            "each log ends after it starts, and no later than play_time",
            "각 기록의 종료 시각은 시작 시각보다 늦고 play_time을 넘지 않습니다",
        ),
        || {
            logs.iter()
                .all(|log| log[..8] < log[9..] && log[9..] <= *play_time)
        },
    );
}

fn is_time(time: &str) -> bool {
    // Each digit can be at most the one at its place in the latest time.
    let fits = |(found, latest): (u8, u8)| match latest {
        b':' => found == b':',
        _ => (b'0'..=latest).contains(&found),
    };
    time.len() == 8 && time.bytes().zip("99:59:59".bytes()).all(fits)
}

const EXAMPLES: &[Example] = &[
    (
        r#""02:03:55", "00:14:15", ["01:20:15-01:45:14", "00:40:31-01:00:00", "00:25:50-00:48:29", "01:30:59-01:53:29", "01:37:44-02:02:30"]"#,
        r#""01:30:59""#,
    ),
    (
        r#""99:59:59", "25:00:00", ["69:59:59-89:59:59", "01:00:00-21:00:00", "79:59:59-99:59:59", "11:00:00-31:00:00"]"#,
        r#""01:00:00""#,
    ),
    (
        r#""50:00:00", "50:00:00", ["15:36:51-38:21:49", "10:14:18-15:36:51", "38:21:49-42:51:45"]"#,
        r#""00:00:00""#,
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""00:00:05", "00:00:01", ["00:00:01-00:00:02", "00:00:02-00:00:03"]"#,
            about: pick(
                "One log ends just as the other starts, so no second has two viewers.",
                "한 기록이 끝나는 시각에 다른 기록이 시작하므로 두 명이 함께 보는 구간은 없습니다.",
            ),
        },
        Trap {
            input: r#""00:00:10", "00:00:05", ["00:00:06-00:00:08"]"#,
            about: pick(
                "The earliest of the best starts is one at which no log starts or ends.",
                "가장 좋은 시작 시각 중 가장 빠른 것이 어느 기록의 시작 시각도 종료 시각도 아닙니다.",
            ),
        },
        Trap {
            input: r#""00:00:05", "00:00:02", ["00:00:00-00:00:01", "00:00:03-00:00:04"]"#,
            about: pick(
                "Only the very first second makes 00:00:00 as good as the later starts.",
                "맨 처음 1초를 본 기록이 있어서 00:00:00이 뒤의 시작 시각들과 똑같이 좋습니다.",
            ),
        },
        Trap {
            input: r#""99:59:59", "00:00:01", ["99:59:58-99:59:59"]"#,
            about: pick(
                "The best start is the last that is possible, in the longest video.",
                "동영상이 가장 길고, 광고를 넣을 수 있는 마지막 시각이 답입니다.",
            ),
        },
    ]
}

/// Written digit by digit, since `format!` would take most of a large input's time.
fn time(seconds: usize) -> String {
    let digit = |value: usize| char::from(DIGITS.as_bytes()[value % 10]);
    let [[h1, h2], [m1, m2], [s1, s2]] =
        [seconds / 3600, seconds / 60 % 60, seconds % 60].map(|part| [part / 10, part].map(digit));
    [h1, h2, ':', m1, m2, ':', s1, s2].iter().collect()
}

fn log(from: usize, to: usize) -> String {
    [time(from), time(to)].join("-")
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Most solutions visit every second, so long videos are rare.
    let longest = if rng.one_in(60) {
        LONGEST
    } else {
        rng.one_of(&[5, 10, 10, 20, 20, 150, 8000]).max(n)
    };
    let video = rng.usize(1..=longest);
    let [longest_advert, longest_view] =
        [(); 2].map(|()| rng.one_of(&[video.div_ceil(4), video.div_ceil(2), video]));
    let advert = rng.usize(1..=longest_advert);
    let view = |_| {
        let length = rng.usize(1..=longest_view);
        let from = rng.usize(0..=video - length);
        log(from, from + length)
    };
    (time(video), time(advert), (0..n).map(view).collect())
}

/// Everyone watches half of the video on average, and it is the longest from 30,000 logs on.
/// Then the totals pass 32 bits, by amounts that differ widely from start to start.
fn long_views(n: usize, rng: &mut Rng) -> Input {
    let video = LONGEST.min(12 * n);
    let view = |_| log(rng.usize(0..video / 2), rng.usize(video / 2..=video));
    (time(video), time(video / 3), (0..n).map(view).collect())
}

classic! {
    number: 72414;
    title: "광고 삽입";
    level: 3;
    solution(play_time: String, adv_time: String, logs: Vec<String>) -> String;
    approaches: [overlap_at_every_start if logs.len() <= 20, sum_twice];
    exam_exponent: Some(1);
    size: logs.len(), in 1..=300_000;
    shapes: [long_views];
    draws: |n| match n { ..=4 => 60, 5..=12 => 10, _ => 3 };
}
