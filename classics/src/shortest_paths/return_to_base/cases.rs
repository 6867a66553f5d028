//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashSet;

use super::{dijkstra, search_from_the_base, soldier_by_soldier};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, roads: &[[usize; 2]], sources: &[usize], destination: usize) {
    check.value("n", n, 3..=100_000);
    check.length("roads", roads.len(), 2..=500_000);
    check.each("roads[i][j]", roads.iter().flatten(), up_to("n", 1..=n));
    check.promise("roads[i][0] ≠ roads[i][1]", || {
        roads.iter().all(|[a, b]| a != b)
    });
    check.promise(
        pick(
            "no two regions have two roads",
            "같은 두 지역을 잇는 길은 하나뿐입니다",
        ),
        || {
            let mut pairs: Vec<_> = roads.iter().map(|&[a, b]| (a.min(b), a.max(b))).collect();
            pairs.sort_unstable();
            pairs.windows(2).all(|two| two[0] != two[1])
        },
    );
    check.length("sources", sources.len(), 1..=500);
    check.each("sources[i]", sources, up_to("n", 1..=n));
    check.distinct("sources", sources);
    check.value("destination", destination, up_to("n", 1..=n));
}

const EXAMPLES: &[Example] = &[
    ("3, [[1, 2], [2, 3]], [2, 3], 1", "[1, 2]"),
    (
        "5, [[1, 2], [1, 4], [2, 4], [2, 5], [4, 5]], [1, 3, 5], 5",
        "[2, -1, 0]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "4, [[1, 2], [2, 3]], [1, 4, 3], 4",
            about: pick(
                "No road leads to the base, so only the soldier who is already there gets back.",
                "부대로 이어진 길이 하나도 없어서, 이미 부대에 있는 부대원만 복귀할 수 있습니다.",
            ),
        },
        Trap {
            input: "3, [[1, 2], [2, 3], [3, 1]], [3, 2, 1], 1",
            about: pick(
                "The roads form a ring through the base, and `sources` is not in order.",
                "길이 부대를 지나는 고리를 이루고, `sources`는 오름차순이 아닙니다.",
            ),
        },
        Trap {
            input: "4, [[1, 2], [4, 3]], [3, 2], 1",
            about: pick(
                "Region 3 has a road, but it does not lead to the base.",
                "3번 지역에도 길은 있지만 부대로 이어지지는 않습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Roads that are missing from the tree cut some regions off.
    let mut roads = rng.tree(1..=n);
    if rng.bool() {
        roads.truncate(rng.usize(2.max(n / 2)..n));
    }
    // Large inputs are costly, so the many roads are left to `wide_layers`.
    for _ in 0..rng.one_of(&[0, n / 3, n]).min(1000) {
        roads.push([rng.usize(1..=n), rng.usize(1..=n)]);
    }
    let mut seen = HashSet::new();
    roads.retain(|&[a, b]| a != b && seen.insert([a.min(b), a.max(b)]));
    let soldiers = rng.usize(1..=n.min(500));
    (
        n,
        rng.shuffled(roads),
        rng.distinct(soldiers, 1..=n),
        rng.usize(1..=n),
    )
}

/// The longest way that there can be.
fn chain(n: usize, rng: &mut Rng) -> Input {
    let (n, roads, sources, destination) = in_layers(n, 1);
    (n, rng.shuffled(roads), sources, destination)
}

/// Nearly the most roads, and the shortest ways multiply with every layer.
fn wide_layers(n: usize, _: &mut Rng) -> Input {
    in_layers(n, 5.min(n / 2))
}

/// Each of a layer's `width` regions is joined to all those of the layer before. The base
/// is in the first layer, and the soldiers are as far from it as they can be.
fn in_layers(n: usize, width: usize) -> Input {
    let mut roads = Vec::new();
    for region in width + 1..=n {
        let end_of_previous = (region - 1) / width * width;
        roads.extend((0..width).map(|back| [end_of_previous - back, region]));
    }
    (n, roads, (1..=n).rev().take(500).collect(), 1)
}

/// The longest queue: every region is next to region 1.
fn hub(n: usize, rng: &mut Rng) -> Input {
    let roads = rng.shuffled((2..=n).map(|region| [1, region]));
    (n, roads, rng.distinct(n.min(500), 1..=n), n)
}

classic! {
    number: 132_266;
    title: "부대복귀";
    level: 3;
    solution(n: usize, roads: Vec<[usize; 2]>, sources: Vec<usize>, destination: usize) -> Vec<Option<usize>>;
    approaches: [soldier_by_soldier if n <= 100, dijkstra, search_from_the_base];
    exam_exponent: Some(1);
    size: n, in 3..=100_000;
    shapes: [chain, wide_layers, hub];
    timed_up_to: 200;
}
