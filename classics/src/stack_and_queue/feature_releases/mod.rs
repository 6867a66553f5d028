//! # Feature releases
//!
//! Feature i is `progresses[i]` percent done, and gains `speeds[i]` percent a day.
//! At the end of each day, every finished feature is released, unless one before it
//! is unfinished. Return how many features each release has.
//!
//! ## Hints
//!
//! 1. There are at most 100 features, and each is done within 99 days, so speed is no
//!    worry. If three features take 5, 1 and 3 days, on which day is each released?
//!
//! 2. Work out each feature's days, rounded up, and take them from the front, as from a
//!    queue. A feature joins the current release unless it takes longer than that release's
//!    first feature.
//!
//! ## Which to use
//!
//! Write `days-needed`, whose time does not depend on the number of days. `day-by-day` is
//! also quick enough here, and has no division to round wrongly.

pub mod cases;

/// Let the days pass, and release from the front of the queue.
///
/// Each day stops at the first unfinished feature. There are at most 99 days.
///
/// O(n) time, O(n) space, where n is the number of features.
fn day_by_day(progresses: &[usize], speeds: &[usize]) -> Vec<usize> {
    let mut releases = Vec::new();
    let mut front = 0;
    // Even the slowest feature is done in 99 days.
    for day in 1..=99 {
        let is_done = |&feature: &usize| progresses[feature] + day * speeds[feature] >= 100;
        let count = (front..progresses.len()).take_while(is_done).count();
        if count > 0 {
            releases.push(count);
            front += count;
        }
    }
    releases
}

/// Work out the days that each feature needs, and group it with a slower one before it.
///
/// A feature goes out when it and all before it are done. So it joins the current
/// release unless it takes longer than *every* feature before it. Features that take
/// 5, 1 and 3 days all go out on day 5.
///
/// O(n) time, O(n) space, where n is the number of features.
fn days_needed(progresses: &[usize], speeds: &[usize]) -> Vec<usize> {
    let mut releases = Vec::new();
    let mut release_day = 0;
    for (progress, &speed) in progresses.iter().zip(speeds) {
        let days = (100 - progress).div_ceil(speed);
        match releases.last_mut() {
            Some(features) if days <= release_day => *features += 1,
            _ => {
                releases.push(1);
                release_day = days;
            }
        }
    }
    releases
}
