//! The rules of the input, and the inputs that solutions are tried on.

use super::{move_together, one_map, trails_first};
use crate::prelude::*;

fn rules(check: &mut Rules, points: &[[usize; 2]], routes: &[Vec<usize>]) {
    check.length("points", points.len(), 2..=100);
    check.each("points[i][j]", points.iter().flatten(), 1..=100);
    check.distinct("points", points);
    check.length("routes", routes.len(), 2..=100);
    check.lengths("routes[i]", routes.iter().map(Vec::len), 2..=100);
    check.promise(
        pick(
            "all routes have the same length",
            "모든 경로의 길이는 같습니다",
        ),
        || routes.iter().all(|route| route.len() == routes[0].len()),
    );
    check.each(
        "routes[i][j]",
        routes.iter().flatten(),
        up_to("points.length", 1..=points.len()),
    );
    check.promise("routes[i][j] ≠ routes[i][j + 1]", || {
        routes
            .iter()
            .flat_map(|route| route.windows(2))
            .all(|leg| leg[0] != leg[1])
    });
}

const EXAMPLES: &[Example] = &[
    (
        "[[3, 2], [6, 4], [4, 7], [1, 4]], [[4, 2], [1, 3], [2, 4]]",
        "1",
    ),
    (
        "[[3, 2], [6, 4], [4, 7], [1, 4]], [[4, 2], [1, 3], [4, 2], [4, 3]]",
        "9",
    ),
    (
        "[[2, 2], [2, 3], [2, 7], [6, 6], [5, 2]], [[2, 3, 4, 5], [1, 3, 4, 5]]",
        "0",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[1, 1], [1, 2], [1, 3], [3, 3]], [[1, 2, 3], [4, 3, 4]]",
            about: pick(
                "One robot passes a point without pausing, and meets the other as it reaches its last.",
                "한 로봇이 중간 포인트를 멈추지 않고 지나, 마지막 포인트에 도착하는 순간 다른 로봇과 만납니다.",
            ),
        },
        Trap {
            input: "[[1, 1], [1, 2], [2, 1]], [[1, 2], [1, 3], [1, 2]]",
            about: pick(
                "Three robots share a square at second 0, which is one risk.",
                "0초에 로봇 세 대가 한 좌표에 있고, 이것은 위험 상황 한 번입니다.",
            ),
        },
        Trap {
            input: "[[1, 1], [1, 2], [1, 4]], [[1, 2], [3, 1]]",
            about: pick(
                "One robot passes the square where the other finished a second before.",
                "한 로봇이 운송을 마친 좌표를 1초 뒤에 다른 로봇이 지나갑니다.",
            ),
        },
        Trap {
            input: "[[1, 11], [11, 1]], [[1, 2], [2, 1]]",
            about: pick(
                "The robots start at (1, 11) and (11, 1), whose digits are the same, and never meet.",
                "두 로봇이 숫자만 이어 쓰면 똑같은 (1, 11)과 (11, 1)에서 출발하고, 끝까지 만나지 않습니다.",
            ),
        },
    ]
}

/// Here n is the largest of the numbers of points, of robots and of points on a route.
fn random(n: usize, rng: &mut Rng) -> Input {
    let counts = [n, rng.usize(2..=n), rng.usize(2..=n)];
    let counts = rng.shuffled(counts);
    let (point_count, robots, stops) = (counts[0], counts[1], counts[2]);
    // On a small floor robots often meet. It may be in the far corner of the large one.
    let side = if rng.one_in(20) {
        100
    } else {
        n.isqrt() + rng.one_of(&[1, 2, 4, 10])
    };
    let first = if rng.one_in(10) { 101 - side } else { 1 };
    let squares = rng.distinct(point_count, 0..=side * side - 1);
    let points = squares
        .iter()
        .map(|square| [first + square / side, first + square % side]);
    let mut routes = Vec::new();
    for _ in 0..robots {
        let mut route = vec![rng.usize(1..=point_count)];
        for stop in 1..stops {
            // Any point but the one before.
            let other = rng.usize(1..point_count);
            route.push(other + usize::from(other >= route[stop - 1]));
        }
        routes.push(route);
    }
    (points.collect(), routes)
}

/// The most seconds: two robots go from corner to corner together, again and again.
fn longest_route(n: usize, _: &mut Rng) -> Input {
    let route = (0..n).map(|stop| 1 + stop % 2).collect();
    (vec![[1, 1], [100, 100]], vec![route; 2])
}

/// Nearly the most moves and the most risks: robots go in pairs between two far corners.
fn in_pairs(n: usize, rng: &mut Rng) -> Input {
    // Odd points are at the top left, and even ones at the bottom right.
    let point = |index: usize| {
        let (row, column) = (index / 2 / 7, index / 2 % 7);
        [[1 + row, 1 + column], [100 - row, 100 - column]][index % 2]
    };
    let mut routes = Vec::new();
    for pair in 0..n.div_ceil(2) {
        let stop_at = |stop: usize| 1 + 2 * rng.usize(..n / 2) + (pair + stop) % 2;
        let route: Vec<_> = (0..n).map(stop_at).collect();
        routes.extend([route.clone(), route]);
    }
    routes.truncate(n);
    ((0..n).map(point).collect(), routes)
}

classic! {
    number: 340_211;
    title: "[PCCP 기출문제] 3번 / 충돌위험 찾기";
    level: 2;
    solution(points: Vec<[usize; 2]>, routes: Vec<Vec<usize>>) -> usize;
    approaches: [move_together, one_map if routes.len() * routes[0].len() <= 2500, trails_first];
    exam_exponent: Some(2);
    size: points.len().max(routes.len()).max(routes[0].len()), in 2..=100;
    size_name: pick("most points, robots or stops", "포인트 수, 로봇 수, 경로 길이 중 최댓값");
    shapes: [longest_route, in_pairs];
    timed_up_to: 20;
    draws: |n| if n <= 6 { 200 } else if n <= 12 { 40 } else { 5 };
}
