//! # 42586 · 기능개발 · level 2
//!
//! Feature i is `progresses[i]` percent done, and gains `speeds[i]` percent a day.
//! At the end of each day, every finished feature is released, unless one before it
//! is unfinished. Return how many features each release has.
//!
//! i번 기능은 `progresses[i]`%까지 진행되었고 하루에 `speeds[i]`%씩 진행됩니다. 하루가 끝날
//! 때마다 완성된 기능을 배포하되, 앞의 기능이 완성되지 않았으면 기다립니다. 배포할 때마다 기능이
//! 몇 개씩 나가는지 구합니다.

use crate::prelude::*;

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

fn rules(check: &mut Rules, progresses: &[usize], speeds: &[usize]) {
    check.length("progresses", progresses.len(), 0..=100);
    check.promise(
        "speeds is as long as progresses",
        "speeds와 progresses는 길이가 같습니다",
        || speeds.len() == progresses.len(),
    );
    check.each("progresses[i]", progresses, 1..=99);
    check.each("speeds[i]", speeds, 1..=100);
}

const EXAMPLES: &[Example] = &[
    ("[93, 30, 55], [1, 30, 5]", "[2, 1]"),
    ("[95, 90, 99, 99, 80, 99], [1, 1, 1, 1, 1, 1]", "[1, 3, 2]"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[96, 95], [2, 2]",
        english: "The second feature has two and a half days of work left, so it is done a day after the first.",
        korean: "둘째 기능은 작업이 이틀 반만큼 남아 있어서 첫째 기능보다 하루 늦게 끝납니다.",
    },
    Trap {
        input: "[95, 99, 97], [1, 1, 1]",
        english: "The third feature is slower than the second, but both wait for the first.",
        korean: "셋째 기능이 둘째보다 늦게 끝나지만 둘 다 첫째 기능을 기다립니다.",
    },
    Trap {
        input: "[97, 96], [2, 2]",
        english: "Both features are done on the same day, one of them at exactly 100 percent.",
        korean: "두 기능이 같은 날 끝나고, 그중 하나는 정확히 100%가 됩니다.",
    },
    Trap {
        input: "[], []",
        english: "There is no feature, and so no release.",
        korean: "기능이 하나도 없어서 배포도 없습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let least_done = 100 - rng.ceiling(n, 99);
    let fastest = rng.one_of(&[1, 3, 10, 100]);
    (rng.list(n, least_done..=99), rng.list(n, 1..=fastest))
}

/// Each feature takes longer than the one before, so nearly each goes out alone.
fn ever_slower(n: usize, _: &mut Rng) -> Input {
    (
        (1..=n).rev().map(|progress| progress.min(99)).collect(),
        vec![1; n],
    )
}

classic! {
    solution(progresses: Vec<usize>, speeds: Vec<usize>) -> Vec<usize>;
    approaches: [day_by_day, days_needed];
    size: progresses.len(), in 1..=100;
    shapes: [ever_slower];
    untested_by_site: progresses.is_empty();
}
