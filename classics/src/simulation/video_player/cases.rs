//! The rules of the input, and the inputs that solutions are tried on.

use super::{in_seconds, tick_the_clock};
use crate::prelude::*;

/// The seconds of `59:59`.
const LONGEST: usize = 3599;

fn rules(
    check: &mut Rules,
    video_len: &str,
    pos: &str,
    op_start: &str,
    op_end: &str,
    commands: &[String],
) {
    check.promise(
        pick(
            "video_len, pos, op_start and op_end are mm:ss, with both parts from 00 to 59",
            "video_len, pos, op_start, op_end는 mm:ss 형식이고, 분과 초는 00 이상 59 이하입니다",
        ),
        || {
            [video_len, pos, op_start, op_end].iter().all(|time| {
                matches!(
                    time.as_bytes(),
                    [b'0'..=b'5', b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']
                )
            })
        },
    );
    // Times of one width are in the same order as their text.
    check.promise("pos ≤ video_len", || pos <= video_len);
    check.promise("op_start < op_end ≤ video_len", || {
        op_start < op_end && op_end <= video_len
    });
    check.length("commands", commands.len(), 1..=100);
    check.promise(
        pick(
            "commands[i] is prev or next",
            "commands[i]는 prev 또는 next입니다",
        ),
        || commands.iter().all(|word| word == "prev" || word == "next"),
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#""34:33", "13:00", "00:55", "02:55", ["next", "prev"]"#,
        r#""13:00""#,
    ),
    (
        r#""10:55", "00:05", "00:15", "06:55", ["prev", "next", "next"]"#,
        r#""06:55""#,
    ),
    (
        r#""07:22", "04:05", "00:15", "04:07", ["next"]"#,
        r#""04:17""#,
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""01:00", "00:10", "00:20", "00:30", ["next"]"#,
            about: pick(
                "The last command lands exactly on the start of the opening.",
                "마지막 명령으로 오프닝이 시작하는 시각에 정확히 도착합니다.",
            ),
        },
        Trap {
            input: r#""01:00", "00:05", "00:00", "00:03", ["prev"]"#,
            about: pick(
                "Going back stops at 00:00, which is itself in the opening.",
                "10초 전으로 가다가 00:00에서 멈추는데, 그 위치가 오프닝 구간입니다.",
            ),
        },
        Trap {
            input: r#""00:25", "00:20", "00:01", "00:02", ["next", "prev"]"#,
            about: pick(
                "Going on stops at the end after 5 seconds, so going back does not undo it.",
                "10초 후로 가다가 5초 만에 영상이 끝나서, 다시 10초 전으로 가도 제자리가 아닙니다.",
            ),
        },
        Trap {
            input: r#""59:59", "09:50", "00:01", "00:02", ["next", "next"]"#,
            about: pick(
                "The seconds pass through exactly 60, and both parts of the answer are exactly 10.",
                "도중에 초가 정확히 60이 되고, 답의 분과 초가 모두 정확히 10입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Round times often meet exactly.
    let step = rng.one_of(&[1, 1, 5]);
    let longest = rng.one_of(&[15, 40, 130, 700, LONGEST]) / step;
    let any = rng.usize(1..=longest);
    let length = rng.one_of(&[longest, any, any]);

    // A command goes only 10 seconds, so the times mostly lie close to one place.
    let anywhere = rng.usize(0..=length);
    let centre = rng.one_of(&[0, length, anywhere, anywhere]);
    let mut time = || {
        let reach = rng.one_of(&[10, 30, 30, LONGEST]) / step;
        step * rng.usize(centre.saturating_sub(reach)..=(centre + reach).min(length))
    };
    let (pos, one_end) = (time(), time());
    let other_end = loop {
        let other_end = time();
        if other_end != one_end {
            break other_end;
        }
    };

    let nexts_in_four = rng.one_of(&[0, 1, 2, 2, 3, 4]);
    let command = |_| {
        if rng.usize(..4) < nexts_in_four {
            "next"
        } else {
            "prev"
        }
    };
    // `clock` writes seconds as `mm:ss`, just as it writes minutes as `HH:MM`.
    (
        clock(step * length),
        clock(pos),
        clock(one_end.min(other_end)),
        clock(one_end.max(other_end)),
        (0..n).map(command).map(String::from).collect(),
    )
}

/// The longest video, with a last command that would pass a full hour.
fn to_the_very_end(n: usize, _: &mut Rng) -> Input {
    let pos = LONGEST + 5 - 10 * n;
    let commands = vec!["next".into(); n];
    (clock(LONGEST), clock(pos), clock(0), clock(1), commands)
}

classic! {
    number: 340_213;
    title: "[PCCP 기출문제] 1번 / 동영상 재생기";
    level: 1;
    solution(
        video_len: String, pos: String, op_start: String, op_end: String, commands: Vec<String>
    ) -> String;
    approaches: [tick_the_clock, in_seconds];
    exam_exponent: Some(1);
    size: commands.len(), in 1..=100;
    shapes: [to_the_very_end];
}
