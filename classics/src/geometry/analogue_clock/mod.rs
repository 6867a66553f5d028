//! # Analogue clock
//!
//! The three hands of a twelve-hour clock move smoothly. An alarm rings whenever the second
//! hand is on the minute hand or on the hour hand, and only once if it is on both. Return
//! how often it rings from `h1`:`m1`:`s1` to the later time `h2`:`m2`:`s2` of the same day,
//! with both ends included.
//!
//! ## Hints
//!
//! 1. A day has only 86,400 seconds, but the hands nearly always meet between two of them.
//!    In one hour, how many times does the second hand overtake the minute hand?
//!
//! 2. 59 times, and it overtakes the hour hand 719 times in twelve hours, at even intervals.
//!    So divisions give the alarms from midnight to any time. Subtract two such counts, and
//!    mind noon and an alarm at the very start.
//!
//! ## Which to use
//!
//! Write `count-the-laps`, which is a few lines. `second-by-second` is quick enough too, if
//! its angles are integers, but has more cases to get right.

pub mod cases;

/// In each second, see whether the second hand makes up its distance to another hand.
///
/// The dial is divided into 43,200 marks, one for each second of the hour hand's turn, so
/// that all the hands are on a mark at every whole second.
///
/// O(n) time, O(1) space, where n is the number of seconds between the two times.
fn second_by_second(h1: usize, m1: usize, s1: usize, h2: usize, m2: usize, s2: usize) -> usize {
    const MARKS: usize = 43_200;
    // In a second the second hand moves 720 marks, the minute hand 12 and the hour hand 1.
    const GAINS: [usize; 2] = [720 - 12, 720 - 1];
    // How far the minute hand and the hour hand are ahead of the second hand.
    let leads = |[hour, minute, second]: [usize; 3]| {
        let past_the_hour = minute * 60 + second;
        [past_the_hour * 12, hour % 12 * 3600 + past_the_hour]
            .map(|hand| (hand + MARKS - second * 720) % MARKS)
    };
    let mut time = [h1, m1, s1];
    let mut alarms = usize::from(leads(time).contains(&0));
    while time != [h2, m2, s2] {
        let lead = leads(time);
        // A lead of 0 is a meeting that has been counted already.
        let meets = [0, 1].map(|hand| usize::from((1..=GAINS[hand]).contains(&lead[hand])));
        let is_same_moment = lead[0] * GAINS[1] == lead[1] * GAINS[0];
        alarms += meets[0] + if is_same_moment { 0 } else { meets[1] };
        time = match time {
            [hour, 59, 59] => [hour + 1, 0, 0],
            [hour, minute, 59] => [hour, minute + 1, 0],
            [hour, minute, second] => [hour, minute, second + 1],
        };
    }
    alarms
}

/// Count the laps that the second hand has gained on each other hand since midnight.
///
/// It turns 60 times to the minute hand's once, and so passes it 59 times an hour. Likewise
/// it passes the hour hand 719 times in twelve hours. Both happen together only at twelve.
///
/// O(1) time, O(1) space.
fn count_the_laps(h1: usize, m1: usize, s1: usize, h2: usize, m2: usize, s2: usize) -> usize {
    const HOUR: usize = 3600;
    const HALF_DAY: usize = 12 * HOUR;
    // The alarms after midnight, up to and including `time`.
    let alarms_by = |time: usize| time * 59 / HOUR + time * 719 / HALF_DAY - time / HALF_DAY;
    let start = h1 * HOUR + m1 * 60 + s1;
    let end = h2 * HOUR + m2 * 60 + s2;
    // The subtraction drops an alarm at the very start. As 59 and 719 are prime, one falls
    // on a whole second only on the hour.
    alarms_by(end) - alarms_by(start) + usize::from(start.is_multiple_of(HOUR))
}
