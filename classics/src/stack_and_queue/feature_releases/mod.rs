//! # Feature releases
//!
//! Feature i is `progresses[i]` percent done, and gains `speeds[i]` percent a day.
//! At the end of each day, every finished feature is released, unless one before it
//! is unfinished. Return how many features each release has.

pub mod cases;

/// Let the days pass, and release from the front of the queue.
///
/// O(n) time, O(n) space.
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

/// Work out each feature's last day, and start a release at each new record.
///
/// A feature goes out on the latest of the last days up to its own. So it joins
/// the current release unless it takes longer than *every* feature before it.
///
/// O(n) time, O(n) space.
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
