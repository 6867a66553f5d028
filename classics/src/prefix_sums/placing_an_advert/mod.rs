//! # Placing an advert
//!
//! A video lasts `play_time`, and each of `logs` is the start and the end of the part that
//! one viewer watched: `00:00:01-00:00:10` is 9 seconds. An advert that lasts `adv_time` is
//! to run alongside some part of the video. Return the start at which it is watched for the
//! most seconds, summed over all viewers, and the earliest if several tie. All times are
//! `HH:MM:SS`.
//!
//! ## Hints
//!
//! 1. The video has fewer than 360,000 seconds, so you can try every start, but cannot read
//!    300,000 logs for each. What would you need to know about each second to do without
//!    the logs?
//!
//! 2. How many people watch it. Write +1 at each log's start and -1 at its end, and a prefix
//!    sum gives that. A second prefix sum gives the seconds watched up to each time, so any
//!    start takes one subtraction.
//!
//! ## Which to use
//!
//! Write `sum-twice`, with 64-bit totals. A sliding window over the numbers of viewers can
//! replace its second sum. `overlap-at-every-start` is the statement followed literally, and
//! is there to check it.

pub mod cases;

use std::cmp::Reverse;

/// For every start, add up how long the advert overlaps each log.
///
/// O(t n) time, O(n) space, where t is the video's seconds and n is the number of logs.
fn overlap_at_every_start(play_time: &str, adv_time: &str, logs: &[String]) -> String {
    let seconds = |time: &str| {
        let parts = time
            .split(':')
            .map(|part| part.parse::<u64>().expect("two digits"));
        parts.fold(0, |total, part| total * 60 + part)
    };
    let views: Vec<(u64, u64)> = logs
        .iter()
        .map(|log| (seconds(&log[..8]), seconds(&log[9..])))
        .collect();
    let advert = seconds(adv_time);
    let watched = |start: u64| -> u64 {
        let overlap =
            |&(from, to): &(u64, u64)| to.min(start + advert).saturating_sub(from.max(start));
        views.iter().map(overlap).sum()
    };
    let best = (0..=seconds(play_time) - advert)
        .max_by_key(|&start| (watched(start), Reverse(start)))
        .expect("the advert fits");
    format!(
        "{:02}:{:02}:{:02}",
        best / 3600,
        best % 3600 / 60,
        best % 60
    )
}

/// Mark where viewers come and go, and take the prefix sum of that twice.
///
/// The first sum is the number of viewers during each second. The second is the seconds
/// watched before each time, and the difference of two of those is an advert's total.
///
/// O(t + n) time, O(t) space, where t is the video's seconds and n is the number of logs.
fn sum_twice(play_time: &str, adv_time: &str, logs: &[String]) -> String {
    let number = |digits: &str| digits.parse::<usize>().expect("two digits");
    let seconds =
        |time: &str| number(&time[..2]) * 3600 + number(&time[3..5]) * 60 + number(&time[6..]);
    let (video, advert) = (seconds(play_time), seconds(adv_time));

    let mut changes = vec![0_i64; video + 1];
    for log in logs {
        changes[seconds(&log[..8])] += 1;
        // The second that begins at the log's end is no longer watched.
        changes[seconds(&log[9..])] -= 1;
    }
    let mut watched_before = vec![0; video + 1];
    let mut viewers = 0;
    for second in 0..video {
        viewers += changes[second];
        watched_before[second + 1] = watched_before[second] + viewers;
    }

    let watched = |start: usize| watched_before[start + advert] - watched_before[start];
    let mut best = 0;
    for start in 1..=video - advert {
        if watched(start) > watched(best) {
            best = start;
        }
    }
    format!("{:02}:{:02}:{:02}", best / 3600, best / 60 % 60, best % 60)
}
