//! The rules of the input, and the inputs that solutions are tried on.

use super::{building_by_building, divide_the_gaps, hop_along};
use crate::prelude::*;

fn rules(check: &mut Rules, buildings: usize, stations: &[usize], w: usize) {
    check.value("n", buildings, 1..=200_000_000);
    check.length("stations", stations.len(), 1..=10_000);
    check.each("stations[i]", stations, up_to("n", 1..=buildings));
    check.promise(
        pick(
            "stations is in ascending order",
            "stations는 오름차순입니다",
        ),
        || stations.is_sorted(),
    );
    check.assume(
        pick(
            "no building has two stations",
            "한 아파트에 기지국이 둘 있지는 않습니다",
        ),
        || stations.is_sorted_by(|a, b| a < b),
    );
    check.value("w", w, 1..=10_000);
}

const EXAMPLES: &[Example] = &[("11, [4, 11], 1", "3"), ("16, [9], 2", "3")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "3, [1], 1",
            about: pick(
                "Only the very last building is dark.",
                "맨 끝 아파트 한 채에만 전파가 닿지 않습니다.",
            ),
        },
        Trap {
            input: "3, [1, 2], 2",
            about: pick(
                "The stations overlap and reach past both ends, so no building is dark.",
                "전파 범위가 서로 겹치고 양 끝도 넘어가서, 전파가 닿지 않는 아파트가 없습니다.",
            ),
        },
        Trap {
            input: "5, [5], 1",
            about: pick(
                "The dark stretch is exactly as long as one station reaches.",
                "빈 구간의 길이가 기지국 하나의 범위와 정확히 같습니다.",
            ),
        },
    ]
}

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
    number: 12979;
    title: "기지국 설치";
    level: 3;
    has_efficiency_tests: true;
    solution(n: usize, stations: Vec<usize>, w: usize) -> usize;
    approaches: [building_by_building if n <= 2_000_000, hop_along if n / w <= 2_000_000, divide_the_gaps];
    exam_exponent: Some(1);
    size: stations.len(), in 1..=10_000;
    shapes: [long_row, one_long_gap];
}
