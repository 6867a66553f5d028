//! # 12979 · 기지국 설치 · level 3 · efficiency tests
//!
//! Buildings 1 to `n` stand in a row, and those in `stations` have a station. A station
//! reaches `w` buildings to each side. Return the fewest stations to add so that every
//! building is reached.
//!
//! 아파트가 1번부터 `n`번까지 한 줄로 서 있고, `stations`의 아파트에는 기지국이 있습니다. 전파는
//! 양쪽으로 `w`채까지 닿습니다. 모든 아파트에 전파가 닿으려면 기지국을 최소 몇 개 더 세워야 하는지
//! 구합니다.

use crate::prelude::*;

/// Walk along the row, and serve each dark building from as far ahead as can be.
///
/// That station reaches every dark building that a nearer one would.
///
/// O(buildings + stations · w) time, O(buildings) space.
fn building_by_building(buildings: usize, stations: &[usize], w: usize) -> usize {
    let mut is_reached = vec![false; buildings + 2 * w + 1];
    for &station in stations {
        is_reached[station.saturating_sub(w)..=station + w].fill(true);
    }
    let mut added = 0;
    for building in 1..=buildings {
        if !is_reached[building] {
            is_reached[building..=building + 2 * w].fill(true);
            added += 1;
        }
    }
    added
}

/// Divide each dark stretch by the 2w + 1 buildings that a station reaches.
///
/// Between two stretches lies the whole reach of a station, so no new one serves both.
/// That leaves one division for each, rounded up, however long the row is. A station
/// that is imagined just out of reach of the last building ends the last stretch.
///
/// O(stations) time, O(1) space.
fn divide_the_gaps(buildings: usize, stations: &[usize], w: usize) -> usize {
    let mut first_dark = 1;
    let mut added = 0;
    for &station in stations.iter().chain(&[buildings + w + 1]) {
        let dark = station.saturating_sub(first_dark + w);
        added += dark.div_ceil(2 * w + 1);
        first_dark = station + w + 1;
    }
    added
}

fn rules(check: &mut Rules, buildings: usize, stations: &[usize], w: usize) {
    check.value("n", buildings, 1..=200_000_000);
    check.length("stations", stations.len(), 1..=10_000);
    check.each("stations[i]", stations, up_to("n", 1..=buildings));
    check.promise(
        "stations is in ascending order",
        "stations는 오름차순입니다",
        || stations.is_sorted(),
    );
    check.assume(
        "no building has two stations",
        "한 아파트에 기지국이 둘 있지는 않습니다",
        || stations.is_sorted_by(|a, b| a < b),
    );
    check.value("w", w, 1..=10_000);
}

const EXAMPLES: &[Example] = &[("11, [4, 11], 1", "3"), ("16, [9], 2", "3")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "3, [1], 1",
        english: "Only the very last building is dark.",
        korean: "맨 끝 아파트 한 채에만 전파가 닿지 않습니다.",
    },
    Trap {
        input: "3, [1, 2], 2",
        english: "The stations overlap and reach past both ends, so no building is dark.",
        korean: "전파 범위가 서로 겹치고 양 끝도 넘어가서, 전파가 닿지 않는 아파트가 없습니다.",
    },
    Trap {
        input: "5, [5], 1",
        english: "The dark stretch is exactly as long as one station reaches.",
        korean: "빈 구간의 길이가 기지국 하나의 범위와 정확히 같습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let w = rng.one_of(&[1, 1, 2, 3, n]);
    let buildings = rng.usize(n..=(n + 1) * (6 * w + 3)).min(1000 * n);
    (buildings, rng.ascending(n, 1..=buildings), w)
}

/// The row grows as n² and the reach as n, until both are the longest that is allowed.
fn long_row(n: usize, rng: &mut Rng) -> Input {
    let buildings = 2 * n * n;
    (buildings, rng.ascending(n, 1..=buildings), n)
}

/// The same row with all stations at one end. The gap is too long for a 32-bit `float`.
fn one_long_gap(n: usize, _: &mut Rng) -> Input {
    (2 * n * n, (1..=n).collect(), 1)
}

classic! {
    solution(n: usize, stations: Vec<usize>, w: usize) -> usize;
    approaches: [building_by_building if n <= 2_000_000, divide_the_gaps];
    size: stations.len(), in 1..=10_000;
    shapes: [long_row, one_long_gap];
}
