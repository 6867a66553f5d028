//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_choice, search_the_answer};
use crate::prelude::*;

fn rules(check: &mut Rules, distance: usize, rocks: &[usize], removals: usize) {
    check.value("distance", distance, 1..=1_000_000_000);
    check.length("rocks", rocks.len(), 1..=50_000);
    check.each("rocks[i]", rocks, up_to("distance", 0..=distance));
    check.value("n", removals, up_to("rocks.length", 1..=rocks.len()));
    check.assume(
        pick(
            "no rock shares its place with another, the start or the goal",
            "바위는 다른 바위, 출발점, 도착점과 겹치지 않습니다",
        ),
        || {
            let mut places = [rocks, &[0, distance]].concat();
            places.sort_unstable();
            places.windows(2).all(|pair| pair[0] < pair[1])
        },
    );
}

const EXAMPLES: &[Example] = &[("25, [2, 14, 11, 21, 17], 2", "4")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "10, [4, 8, 9], 1",
            about: pick(
                "The shortest gap is the last one, between a rock and the goal.",
                "가장 짧은 간격이 마지막 바위와 도착점 사이에 있습니다.",
            ),
        },
        Trap {
            input: "5, [2], 1",
            about: pick(
                "Every rock is removed, so the answer is the whole distance.",
                "바위를 모두 치우므로 답은 전체 거리입니다.",
            ),
        },
        Trap {
            input: "8, [2, 4, 6], 1",
            about: pick(
                "The rocks are evenly spaced, so removing any one leaves the shortest gap as it was.",
                "바위의 간격이 모두 같아서 어느 하나를 치워도 가장 짧은 간격은 그대로입니다.",
            ),
        },
    ]
}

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
    number: 43236;
    title: "징검다리";
    level: 4;
    solution(distance: usize, rocks: Vec<usize>, n: usize) -> usize;
    approaches: [every_choice if rocks.len() <= 10, search_the_answer];
    exam_exponent: Some(1);
    size: rocks.len(), in 1..=50_000;
    shapes: [evenly_spaced];
}
