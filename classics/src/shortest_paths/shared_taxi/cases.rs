//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashSet;

use super::{every_set_of_roads, floyd_warshall, reached_from, three_dijkstras};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, start: usize, a: usize, b: usize, fares: &[[usize; 3]]) {
    check.value("n", n, 3..=200);
    for (name, point) in [("s", start), ("a", a), ("b", b)] {
        check.value(name, point, up_to("n", 1..=n));
    }
    check.promise(
        pick(
            "s, a and b are three different points",
            "s, a, b는 서로 다른 지점입니다",
        ),
        || start != a && start != b && a != b,
    );
    let pairs = n.saturating_mul(n.saturating_sub(1)) / 2;
    check.length("fares", fares.len(), up_to("n × (n - 1) / 2", 2..=pairs));
    for end in 0..2 {
        check.column("fares", fares, end, up_to("n", 1..=n));
    }
    check.column("fares", fares, 2, 1..=100_000);
    check.promise("fares[i][0] ≠ fares[i][1]", || {
        fares.iter().all(|[from, to, _]| from != to)
    });
    check.promise(
        pick(
            "no two points have two fares",
            "같은 두 지점 사이의 요금은 하나뿐입니다",
        ),
        || {
            let ends = fares
                .iter()
                .map(|&[from, to, _]| [from.min(to), from.max(to)]);
            ends.collect::<HashSet<_>>().len() == fares.len()
        },
    );
    check.promise(
        pick(
            "a and b can be reached from s",
            "s에서 a와 b로 갈 수 있습니다",
        ),
        || {
            let is_reached = reached_from(n, start, fares);
            is_reached[a] && is_reached[b]
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        "6, 4, 6, 2, [[4, 1, 10], [3, 5, 24], [5, 6, 2], [3, 1, 41], [5, 1, 24], [4, 6, 50], [2, 4, 66], [2, 3, 22], [1, 6, 25]]",
        "82",
    ),
    (
        "7, 3, 4, 1, [[5, 7, 9], [4, 6, 4], [3, 6, 1], [3, 2, 3], [2, 1, 6]]",
        "14",
    ),
    (
        "6, 4, 5, 6, [[2, 6, 6], [6, 3, 7], [4, 6, 7], [6, 5, 11], [2, 5, 12], [5, 3, 20], [2, 4, 8], [4, 3, 9]]",
        "18",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "4, 1, 2, 3, [[1, 2, 100000], [2, 3, 100000]]",
            about: pick(
                "The total is more than any single fare can be, and point 4 cannot be reached at all.",
                "총요금이 간선 하나의 최대 요금보다 크고, 4번 지점에는 아예 갈 수 없습니다.",
            ),
        },
        Trap {
            input: "4, 1, 2, 3, [[1, 2, 5], [1, 3, 5], [1, 4, 3], [4, 2, 3], [4, 3, 3]]",
            about: pick(
                "The best place to part is the last point, which is on neither person's own cheapest way.",
                "헤어지기 가장 좋은 곳이 마지막 지점인데, 두 사람 각자의 최단 경로에는 없는 지점입니다.",
            ),
        },
        Trap {
            input: "3, 1, 2, 3, [[2, 1, 1], [3, 1, 1], [2, 3, 5]]",
            about: pick(
                "It is cheapest not to share at all, and the start comes second in its roads.",
                "합승하지 않는 쪽이 가장 싸고, 출발 지점이 간선의 뒤쪽에만 나옵니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Only the first `joined` of `points` can be reached. The rest may have roads of their own.
    let points = rng.shuffled(1..=n);
    let joined = if rng.one_in(3) { rng.usize(3..=n) } else { n };
    let tree: HashSet<_> = rng.tree(0..=joined - 1).into_iter().collect();
    let rarity = rng.one_of(&[1, 3, n, n * n]);
    let dearest = rng.ceiling(n, 100_000);
    let mut fares = Vec::new();
    for later in 0..n {
        for earlier in 0..later {
            let is_in_tree = tree.contains(&[earlier, later]) || tree.contains(&[later, earlier]);
            let is_on_one_side = (earlier < joined) == (later < joined);
            if is_in_tree || (is_on_one_side && rng.one_in(rarity)) {
                let (from, to) = rng.either_order(points[earlier], points[later]);
                fares.push([from, to, rng.usize(1..=dearest)]);
            }
        }
    }
    (n, points[0], points[1], points[2], rng.shuffled(fares))
}

/// The largest answer: one line of the dearest roads, with a home at each of its last two points.
fn long_chain(n: usize, rng: &mut Rng) -> Input {
    let points = rng.shuffled(1..=n);
    let fares = points.windows(2).map(|ends| [ends[0], ends[1], 100_000]);
    (
        n,
        points[0],
        points[n - 1],
        points[n - 2],
        rng.shuffled(fares),
    )
}

/// Every two points have a road, and short hops are cheaper than a long one. So each point
/// that is settled improves the fare to all those beyond it.
fn many_improvements(n: usize, rng: &mut Rng) -> Input {
    let mut fares = Vec::new();
    for to in 1..=n {
        fares.extend((1..to).map(|from| [from, to, (to - from).pow(2)]));
    }
    (n, 1, n - 1, n, rng.shuffled(fares))
}

classic! {
    number: 72413;
    title: "합승 택시 요금";
    level: 3;
    has_efficiency_tests: true;
    solution(n: usize, s: usize, a: usize, b: usize, fares: Vec<[usize; 3]>) -> usize;
    approaches: [every_set_of_roads if fares.len() <= 8, floyd_warshall, three_dijkstras];
    exam_exponent: Some(2);
    size: n, in 3..=200;
    shapes: [long_chain, many_improvements];
    timed_up_to: 50;
    draws: |n| if n <= 12 { 150 } else { 5 };
}
