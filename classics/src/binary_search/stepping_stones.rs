//! # 43236 · 징검다리 · level 4
//!
//! A start is at 0 and a goal at `distance`, with `rocks` at the given places
//! between them. Remove `n` of the rocks, so that the shortest gap between the
//! start, the remaining rocks and the goal is as long as possible. Return that gap.
//!
//! 출발점은 0, 도착점은 `distance`에 있고 그 사이의 `rocks` 위치에 바위가 있습니다. 바위
//! `n`개를 치워서 출발점, 남은 바위, 도착점 사이의 가장 짧은 간격을 최대로 만들 때 그
//! 간격을 구합니다.

use crate::prelude::*;

/// Try every choice of rocks to keep.
///
/// O(2^rocks · rocks · log rocks) time, O(rocks) space.
fn every_choice(distance: usize, rocks: &[usize], removals: usize) -> usize {
    let mut best = 0;
    for kept in 0..1_usize << rocks.len() {
        let chosen = (0..rocks.len()).filter(|rock| kept >> rock & 1 == 1);
        let mut places: Vec<usize> = chosen.map(|rock| rocks[rock]).collect();
        if places.len() == rocks.len() - removals {
            places.extend([0, distance]);
            places.sort_unstable();
            let gaps = places.windows(2).map(|pair| pair[1] - pair[0]);
            best = best.max(gaps.min().expect("a gap"));
        }
    }
    best
}

/// Search for the longest gap that the removals can pay for.
///
/// To test a gap, walk from the start and remove each rock that is too near the last
/// one kept, since keeping the earlier leaves more room. If the goal is too near, it
/// is the last rock kept that goes, which also costs one. A longer gap never costs
/// less, and spare removals can only lengthen gaps.
///
/// O(rocks · log distance) time, O(rocks) space.
fn search_the_answer(distance: usize, rocks: &[usize], removals: usize) -> usize {
    let mut places = rocks.to_vec();
    places.sort_unstable();
    places.push(distance);

    let (mut possible, mut too_long) = (0, distance + 1);
    while too_long - possible > 1 {
        let gap = possible.midpoint(too_long);
        let (mut last_kept, mut removed) = (0, 0);
        for &place in &places {
            if place - last_kept < gap {
                removed += 1;
            } else {
                last_kept = place;
            }
        }
        if removed <= removals {
            possible = gap;
        } else {
            too_long = gap;
        }
    }
    possible
}

fn rules(check: &mut Rules, distance: usize, rocks: &[usize], removals: usize) {
    check.value("distance", distance, 1..=1_000_000_000);
    check.length("rocks", rocks.len(), 1..=50_000);
    check.each("rocks[i]", rocks, up_to("distance", 0..=distance));
    check.value("n", removals, up_to("rocks.length", 1..=rocks.len()));
    check.assume(
        "no rock shares its place with another, the start or the goal",
        "바위는 다른 바위, 출발점, 도착점과 겹치지 않습니다",
        || {
            let mut places = [rocks, &[0, distance]].concat();
            places.sort_unstable();
            places.windows(2).all(|pair| pair[0] < pair[1])
        },
    );
}

const EXAMPLES: &[Example] = &[("25, [2, 14, 11, 21, 17], 2", "4")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "10, [4, 8, 9], 1",
        english: "The shortest gap is the last one, between a rock and the goal.",
        korean: "가장 짧은 간격이 마지막 바위와 도착점 사이에 있습니다.",
    },
    Trap {
        input: "5, [2], 1",
        english: "Every rock is removed, so the answer is the whole distance.",
        korean: "바위를 모두 치우므로 답은 전체 거리입니다.",
    },
    Trap {
        input: "8, [2, 4, 6], 1",
        english: "The rocks are evenly spaced, so removing any one leaves the shortest gap as it was.",
        korean: "바위의 간격이 모두 같아서 어느 하나를 치워도 가장 짧은 간격은 그대로입니다.",
    },
];

fn random(count: usize, rng: &mut Rng) -> Input {
    // Now and then there is a rock on every place.
    let distance = if rng.one_in(20) {
        count + 1
    } else {
        count + rng.ceiling(count, 1_000_000_000 - count)
    };
    (
        distance,
        rng.distinct(count, 1..=distance - 1),
        rng.usize(1..=count),
    )
}

/// The longest distance, with all gaps but the last alike.
fn evenly_spaced(count: usize, rng: &mut Rng) -> Input {
    let gap = 1_000_000_000 / (count + 1);
    (
        1_000_000_000,
        rng.shuffled((1..=count).map(|rock| rock * gap)),
        count.div_ceil(2),
    )
}

classic! {
    solution(distance: usize, rocks: Vec<usize>, n: usize) -> usize;
    approaches: [every_choice if rocks.len() <= 10, search_the_answer];
    size: rocks.len(), in 1..=50_000;
    shapes: [evenly_spaced];
}
