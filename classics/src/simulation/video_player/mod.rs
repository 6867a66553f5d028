//! # Video player
//!
//! A video of the length `video_len` stands at `pos`. Of the `commands`, `prev` goes back
//! 10 seconds and `next` goes on 10 seconds, but never past either end. Whenever the
//! position is from `op_start` to `op_end`, both included, it jumps to `op_end`, also
//! before the first command. All times are `mm:ss`. Return the last position.
//!
//! ## Hints
//!
//! 1. With at most 100 commands, you can carry them out one by one. At which moments can
//!    the position be inside the opening?
//!
//! 2. At the start, and after any command. Turn all times into seconds. Skip the opening
//!    once at the start; then for each command move, stop at the ends, and skip again.
//!
//! ## Which to use
//!
//! Write `in-seconds`. `tick-the-clock` converts nothing, and is there to check it.

pub mod cases;

/// Keep minutes and seconds apart, and carry out a command as ten ticks of a clock.
///
/// Pairs compare by their minutes first, which is the order of time.
///
/// O(n) time, O(1) space, where n is the number of commands.
fn tick_the_clock(
    video_len: &str,
    pos: &str,
    op_start: &str,
    op_end: &str,
    commands: &[String],
) -> String {
    let number = |digits: &str| digits.parse::<usize>().expect("two digits");
    let [end, mut now, opening_start, opening_end] =
        [video_len, pos, op_start, op_end].map(|time| (number(&time[..2]), number(&time[3..])));
    let mut commands = commands.iter();
    loop {
        if opening_start <= now && now <= opening_end {
            now = opening_end;
        }
        let Some(command) = commands.next() else {
            return format!("{:02}:{:02}", now.0, now.1);
        };
        let is_forwards = command == "next";
        let stop = if is_forwards { end } else { (0, 0) };
        for _ in 0..10 {
            now = match now {
                _ if now == stop => break,
                (minutes, 59) if is_forwards => (minutes + 1, 0),
                (minutes, seconds) if is_forwards => (minutes, seconds + 1),
                (minutes, 0) => (minutes - 1, 59),
                (minutes, seconds) => (minutes, seconds - 1),
            };
        }
    }
}

/// Work in seconds, and skip the opening at the start and after every move.
///
/// The move is cut short at the ends first, since the end at which it stops may itself
/// be in the opening.
///
/// O(n) time, O(1) space, where n is the number of commands.
fn in_seconds(
    video_len: &str,
    pos: &str,
    op_start: &str,
    op_end: &str,
    commands: &[String],
) -> String {
    let number = |digits: &str| digits.parse::<usize>().expect("two digits");
    let seconds = |time: &str| number(&time[..2]) * 60 + number(&time[3..]);
    let (end, opening) = (seconds(video_len), seconds(op_start)..=seconds(op_end));
    let skip_opening = |now| {
        if opening.contains(&now) {
            *opening.end()
        } else {
            now
        }
    };
    let mut now = skip_opening(seconds(pos));
    for command in commands {
        let moved = if command == "next" {
            (now + 10).min(end)
        } else {
            now.saturating_sub(10)
        };
        now = skip_opening(moved);
    }
    format!("{:02}:{:02}", now / 60, now % 60)
}
