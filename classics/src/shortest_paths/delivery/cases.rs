//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashSet;

use super::{bellman_ford, dijkstra, floyd_warshall};
use crate::prelude::*;

fn rules(check: &mut Rules, villages: usize, road: &[[usize; 3]], limit: usize) {
    check.value("N", villages, 1..=50);
    check.length("road", road.len(), 1..=2000);
    for end in 0..2 {
        check.column("road", road, end, up_to("N", 1..=villages));
    }
    check.column("road", road, 2, 1..=10_000);
    check.promise("road[i][0] ≠ road[i][1]", || {
        road.iter().all(|[a, b, _]| a != b)
    });
    check.distinct("road", road);
    check.value("K", limit, 1..=500_000);
    check.promise(
        pick(
            "all the villages are connected",
            "모든 마을이 이어져 있습니다",
        ),
        || {
            let ends: Vec<_> = road.iter().map(|&[a, b, _]| [a, b]).collect();
            is_connected(villages, &ends)
        },
    );
    check.assume(
        pick(
            "no road is listed again with its ends swapped",
            "같은 도로가 양 끝의 순서만 바뀌어 다시 나오지 않습니다",
        ),
        || {
            let listed: HashSet<_> = road.iter().collect();
            road.iter()
                .all(|&[a, b, time]| !listed.contains(&[b, a, time]))
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        "5, [[1, 2, 1], [2, 3, 3], [5, 2, 2], [1, 4, 2], [5, 3, 1], [5, 4, 2]], 3",
        "4",
    ),
    (
        "6, [[1, 2, 1], [1, 3, 2], [2, 3, 2], [3, 4, 3], [3, 5, 2], [3, 5, 3], [5, 6, 1]], 4",
        "4",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "2, [[1, 2, 5], [2, 1, 2], [1, 2, 4]], 2",
            about: pick(
                "Three roads join the same two villages, and only the middle one, written backwards, is quick enough.",
                "같은 두 마을을 잇는 도로가 셋이고, 거꾸로 적힌 가운데 도로로만 제시간에 갈 수 있습니다.",
            ),
        },
        Trap {
            input: "4, [[1, 2, 3], [1, 3, 1], [3, 2, 1], [2, 4, 1]], 3",
            about: pick(
                "Village 2 is reached sooner by a detour than directly, and only that leaves time for village 4.",
                "2번 마을은 바로 가는 것보다 돌아가는 쪽이 빠르고, 그래야만 4번 마을에 제시간에 닿습니다.",
            ),
        },
        Trap {
            input: "3, [[1, 2, 10000], [2, 3, 10000]], 19999",
            about: pick(
                "The way to village 3 takes longer than any single road can, and just misses `K`.",
                "3번 마을까지 걸리는 시간이 도로 하나의 최댓값보다 크고, `K`를 1만큼 넘습니다.",
            ),
        },
    ]
}

fn random(villages: usize, rng: &mut Rng) -> Input {
    let extra = rng.one_of(&[0, villages / 2, villages, 2 * villages]);
    let slowest = rng.ceiling(villages, 10_000);
    let roads = draw_roads(villages, villages - 1 + extra, slowest, rng);
    let longest = rng.one_of(&[slowest, 2 * slowest, villages * slowest / 2]);
    let limit = if rng.one_in(30) {
        500_000
    } else {
        rng.usize(1..=longest)
    };
    (villages, roads, limit)
}

/// The longest way that there can be, with just too little time for its last village.
fn long_chain(villages: usize, rng: &mut Rng) -> Input {
    let mut chain = vec![1];
    chain.extend(rng.shuffled(2..=villages));
    let roads = chain.windows(2).map(|ends| [ends[0], ends[1], 10_000]);
    (villages, rng.shuffled(roads), (villages - 1) * 10_000 - 1)
}

/// Up to 2,000 roads, and so much time that no route can be given up early.
fn most_roads(villages: usize, rng: &mut Rng) -> Input {
    let count = villages * villages * 4 / 5;
    (villages, draw_roads(villages, count, 10_000, rng), 500_000)
}

/// A tree and then any roads, `count` in all, less those that came up twice.
fn draw_roads(villages: usize, count: usize, slowest: usize, rng: &mut Rng) -> Vec<[usize; 3]> {
    let mut pairs = rng.tree(1..=villages);
    pairs.resize_with(count, || {
        let ends = rng.distinct(2, 1..=villages);
        [ends[0], ends[1]]
    });
    let mut roads: Vec<_> = pairs
        .iter()
        .map(|&[a, b]| [a, b, rng.usize(1..=slowest)])
        .collect();
    let mut seen = HashSet::new();
    roads.retain(|&[a, b, time]| seen.insert([a.min(b), a.max(b), time]));
    rng.shuffled(roads)
}

classic! {
    number: 12978;
    title: "배달";
    level: 2;
    solution(N: usize, road: Vec<[usize; 3]>, K: usize) -> usize;
    approaches: [bellman_ford, floyd_warshall, dijkstra];
    exam_exponent: Some(2);
    size: N, in 2..=50;
    shapes: [long_chain, most_roads];
    draws: |n| if n <= 12 { 200 } else { 10 };
}
