//! The rules of the input, and the inputs that solutions are tried on.

use super::{note_by_note, notes_of, one_letter_a_note};
use crate::prelude::*;

const NOTES: [&str; 12] = [
    "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B",
];

fn rules(check: &mut Rules, melody: &str, musicinfos: &[String]) {
    check.length("musicinfos", musicinfos.len(), 0..=100);
    let songs: Vec<Vec<&str>> = musicinfos
        .iter()
        .map(|info| info.split(',').collect())
        .collect();
    check.promise(
        pick(
            "musicinfos[i] is HH:MM, HH:MM, a title and a score, joined by commas",
            "musicinfos[i]는 HH:MM, HH:MM, 제목, 악보를 쉼표로 이은 것입니다",
        ),
        || {
            songs.iter().all(|fields| {
                fields.len() == 4 && fields[..2].iter().all(|time| minutes_of(time).is_some())
            })
        },
    );
    check.promise(
        pick(
            "m and each score are 1 to 1,439 of the notes C, C#, D, D#, E, F, F#, G, G#, A, A# and B",
            "m과 악보는 C, C#, D, D#, E, F, F#, G, G#, A, A#, B 중의 음 1개 이상 1,439개 이하입니다",
        ),
        || is_tune(melody) && songs.iter().all(|fields| is_tune(fields[3])),
    );
    check.promise(
        pick(
            "a title is 1 to 64 printable characters",
            "제목은 출력 가능한 문자 1개 이상 64개 이하입니다",
        ),
        || {
            songs.iter().all(|fields| {
                (1..=64).contains(&fields[2].chars().count())
                    && !fields[2].contains(char::is_control)
            })
        },
    );
    check.promise(
        pick(
            "no song plays past midnight",
            "자정을 넘겨서 재생되는 곡은 없습니다",
        ),
        || {
            songs
                .iter()
                .all(|fields| fields[0] <= fields[1] || fields[1] == "00:00")
        },
    );
    check.assume(
        pick(
            "each song plays for at least a minute, and ends by 23:59",
            "모든 곡은 1분 이상 재생되고, 늦어도 23:59에 끝납니다",
        ),
        || songs.iter().all(|fields| fields[0] < fields[1]),
    );
}

fn is_tune(tune: &str) -> bool {
    let notes = notes_of(tune);
    let is_note = |note: &&[u8]| NOTES.iter().any(|known| known.as_bytes() == *note);
    (1..=LAST_MINUTE).contains(&notes.len()) && notes.iter().all(is_note)
}

const EXAMPLES: &[Example] = &[
    (
        r#""ABCDEFG", ["12:00,12:14,HELLO,CDEFGAB", "13:00,13:05,WORLD,ABCDEF"]"#,
        r#""HELLO""#,
    ),
    (
        r#""CC#BCC#BCC#BCC#B", ["03:00,03:30,FOO,CC#B", "04:00,04:08,BAR,CC#BCC#BCC#B"]"#,
        r#""FOO""#,
    ),
    (
        r#""ABC", ["12:00,12:14,HELLO,C#DEFGAB", "13:00,13:05,WORLD,ABCDEF"]"#,
        r#""WORLD""#,
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""ABC", ["12:59,13:01,SHORT,ABC"]"#,
            about: pick(
                "The score has the melody, but the song is cut off one note before its end.",
                "악보에는 멜로디가 있지만 마지막 한 음을 남기고 재생이 끝납니다.",
            ),
        },
        Trap {
            input: r#""AC", ["12:00,12:04,BOTH,AC#AC"]"#,
            about: pick(
                "`AC#` comes before the real `AC`, and the five characters take four minutes.",
                "진짜 `AC`보다 `AC#`이 먼저 나오고, 다섯 글자를 재생하는 데 4분이 걸립니다.",
            ),
        },
        Trap {
            input: r#""A", ["09:00,09:02,SHORT,AAAA", "13:00,13:03,ONE,A", "12:00,12:03,ANOTHER,AB"]"#,
            about: pick(
                "All three match. Two tie for the longest, and the one listed first was played later.",
                "세 곡이 모두 일치합니다. 가장 오래 재생된 곡이 둘이고, 먼저 입력된 쪽이 방송은 더 늦습니다.",
            ),
        },
        Trap {
            input: r#""BABABA", ["12:00,12:07,LOOP,AB"]"#,
            about: pick(
                "The melody runs through four repeats of the score, the last of them unfinished.",
                "멜로디가 네 번 반복된 악보에 걸쳐 있고, 마지막 반복은 중간에 끊깁니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // A few neighbouring notes, such as C and C#, make matches and near misses.
    let first = rng.usize(0..=9);
    let notes = rng.one_of(&[
        &NOTES[first..first + 2],
        &NOTES[first..first + 3],
        &NOTES[..],
    ]);
    let longest = if rng.one_in(40) {
        LAST_MINUTE
    } else {
        rng.one_of(&[2, 4, 4, 8, n + 10])
    };
    let draw_tune = |rng: &mut Rng| -> Vec<&str> {
        (0..rng.usize(1..=longest))
            .map(|_| rng.one_of(notes))
            .collect()
    };
    // The statement sets no least number of songs.
    if n == 1 && rng.one_in(100) {
        return (rng.one_of(notes).into(), Vec::new());
    }
    let scores: Vec<_> = (0..n).map(|_| draw_tune(rng)).collect();
    let melody = if rng.one_in(5) {
        draw_tune(rng).concat()
    } else {
        let score = &scores[rng.usize(..n)];
        let repeated = score.iter().copied().cycle().skip(rng.usize(..score.len()));
        repeated.take(rng.usize(1..=longest)).collect()
    };
    let mut musicinfos = Vec::new();
    for (number, score) in scores.iter().enumerate() {
        let minutes = rng.usize(1..=LAST_MINUTE.min(3 * longest));
        let any_time = rng.usize(0..LAST_MINUTE);
        let start = rng
            .one_of(&[0, 598, 720, any_time, any_time, LAST_MINUTE])
            .min(LAST_MINUTE - minutes);
        musicinfos.push(song(
            start,
            minutes,
            &draw_title(number, rng),
            &score.concat(),
        ));
    }
    (melody, rng.shuffled(musicinfos))
}

/// Mostly a name of its own, but a title may be repeated, or look like a tune or a time.
fn draw_title(number: usize, rng: &mut Rng) -> String {
    if !rng.one_in(8) {
        name_of(number)
    } else if rng.one_in(4) {
        let printable: String = (' '..='~').filter(|&letter| letter != ',').collect();
        let length = rng.one_of(&[1, 5, 64]);
        rng.word(length, &printable)
    } else {
        rng.one_of(&["a", "C#", "IN F# MINOR", "12:00", "7", "constructor"])
            .into()
    }
}

/// Every song plays all day and nearly matches from each minute. Only the last does, at its end.
fn near_misses(n: usize, _: &mut Rng) -> Input {
    let all_day = |number: usize| {
        let ending = if number + 1 == n { "B" } else { "A" };
        song(
            0,
            LAST_MINUTE,
            &name_of(number),
            &("A".repeat(LAST_MINUTE - 1) + ending),
        )
    };
    (
        "A".repeat(LAST_MINUTE / 2) + "B",
        (0..n).map(all_day).collect(),
    )
}

/// The longest melody, from a score of one note. Only the last song plays for long enough.
fn longest_melody(n: usize, _: &mut Rng) -> Input {
    let one_note = |number: usize| {
        let minutes = LAST_MINUTE - usize::from(number + 1 < n);
        song(0, minutes, &name_of(number), "C#")
    };
    ("C#".repeat(LAST_MINUTE), (0..n).map(one_note).collect())
}

fn song(start: usize, minutes: usize, title: &str, score: &str) -> String {
    format!(
        "{},{},{title},{score}",
        clock(start),
        clock(start + minutes)
    )
}

classic! {
    number: 17683;
    title: "[3차] 방금그곡";
    level: 2;
    solution(m: String, musicinfos: Vec<String>) -> String;
    approaches: [note_by_note if m.len() * musicinfos.len() <= 10_000, one_letter_a_note];
    exam_exponent: Some(1);
    size: musicinfos.len(), in 1..=100;
    shapes: [near_misses, longest_melody];
    draws: |n| if n <= 12 { 200 } else { 10 };
}
