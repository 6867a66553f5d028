//! # 87694 · 아이템 줍기 · level 3
//!
//! Each row of `rectangle` gives a rectangle's lower left and upper right corners, as
//! `[x1, y1, x2, y2]`. Together they make one piece of land. A character and an item
//! are on its outer edge. Return the shortest distance between them along that edge.
//!
//! `rectangle`의 각 행 `[x1, y1, x2, y2]`는 직사각형의 왼쪽 아래와 오른쪽 위 꼭짓점이고, 이들이
//! 겹쳐 지형 하나를 이룹니다. 캐릭터와 아이템은 지형의 바깥 테두리 위에 있습니다. 테두리를
//! 따라 캐릭터가 아이템까지 가는 최단 거리를 구합니다.

use std::collections::{HashSet, VecDeque};

use crate::prelude::*;

/// Walk once round the land with a hand on it, and take the shorter way.
///
/// The cost is in the length of the edge, whatever the number of rectangles.
///
/// O(edge) time, O(edge) space.
fn trace_the_outline(
    rectangle: &[[i64; 4]],
    from_x: i64,
    from_y: i64,
    to_x: i64,
    to_y: i64,
) -> usize {
    let points = outline(rectangle);
    let place = |point| {
        points
            .iter()
            .position(|&other| other == point)
            .expect("on the edge")
    };
    let one_way = place((from_x, from_y)).abs_diff(place((to_x, to_y)));
    one_way.min(points.len() - one_way)
}

/// The points of the outer edge, clockwise from the bottom of its leftmost side.
fn outline(rectangle: &[[i64; 4]]) -> Vec<(i64, i64)> {
    // Whether the square that lies diagonally from a point is land.
    let is_land = |(x, y): (i64, i64), (right, up): (i64, i64)| {
        let (x, y) = (x.min(x + right), y.min(y + up));
        rectangle
            .iter()
            .any(|&[x1, y1, x2, y2]| (x1..x2).contains(&x) && (y1..y2).contains(&y))
    };
    let &[x, y, ..] = rectangle.iter().min().expect("a rectangle");
    let (mut at, mut dx, mut dy) = ((x, y), 0, 1);
    let mut points = Vec::new();
    while points.first() != Some(&at) {
        points.push(at);
        at = (at.0 + dx, at.1 + dy);
        if is_land(at, (dx - dy, dy + dx)) {
            // Land ahead on the left: turn left.
            (dx, dy) = (-dy, dx);
        } else if !is_land(at, (dx + dy, dy - dx)) {
            // None ahead on the right: turn right.
            (dx, dy) = (dy, -dx);
        }
    }
    points
}

/// Double every coordinate, and search along the points of the edge.
///
/// A point is on the edge if it is on some rectangle and strictly inside none. But
/// two such points can be neighbours with no edge between them, across a gap or a
/// strip that is 1 wide. Doubling puts a point in the middle of each step, which
/// tells the two apart.
///
/// O(edge) time, O(edge) space.
fn doubled_grid(rectangle: &[[i64; 4]], from_x: i64, from_y: i64, to_x: i64, to_y: i64) -> usize {
    let doubled: Vec<[i64; 4]> = rectangle
        .iter()
        .map(|corners| corners.map(|value| 2 * value))
        .collect();
    let is_on_edge = |x: i64, y: i64| {
        doubled
            .iter()
            .any(|&[x1, y1, x2, y2]| x1 <= x && x <= x2 && y1 <= y && y <= y2)
            && !doubled
                .iter()
                .any(|&[x1, y1, x2, y2]| x1 < x && x < x2 && y1 < y && y < y2)
    };
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(2 * from_x, 2 * from_y, 0)]);
    while let Some((x, y, half_steps)) = queue.pop_front() {
        if (x, y) == (2 * to_x, 2 * to_y) {
            return half_steps / 2;
        }
        for (x, y) in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            if is_on_edge(x, y) && seen.insert((x, y)) {
                queue.push_back((x, y, half_steps + 1));
            }
        }
    }
    unreachable!("both are on the outer edge")
}

fn rules(
    check: &mut Rules,
    rectangle: &[[i64; 4]],
    from_x: i64,
    from_y: i64,
    to_x: i64,
    to_y: i64,
) {
    check.length("rectangle", rectangle.len(), 1..=4);
    check.each("rectangle[i][j]", rectangle.iter().flatten(), 1..=50);
    check.promise(
        "x1 < x2 and y1 < y2",
        "x1 < x2이고 y1 < y2입니다",
        || rectangle.iter().all(|[x1, y1, x2, y2]| x1 < x2 && y1 < y2),
    );
    check.distinct(
        "x1, x2",
        rectangle.iter().flat_map(|[x1, _, x2, _]| [x1, x2]),
    );
    check.distinct(
        "y1, y2",
        rectangle.iter().flat_map(|[_, y1, _, y2]| [y1, y2]),
    );
    check.promise(
        "the rectangles make one piece of land, and none lies inside another",
        "직사각형들은 한 덩어리를 이루고, 다른 직사각형 안에 들어가는 것은 없습니다",
        || is_one_land(rectangle),
    );
    check.promise(
        "the character and the item are at two points of the outer edge",
        "캐릭터와 아이템은 바깥 테두리 위의 서로 다른 점에 있습니다",
        || {
            let (points, from, to) = (outline(rectangle), (from_x, from_y), (to_x, to_y));
            from != to && points.contains(&from) && points.contains(&to)
        },
    );
}

fn is_one_land(rectangle: &[[i64; 4]]) -> bool {
    let mut overlaps = Vec::new();
    for (a, one) in (1..).zip(rectangle) {
        for (b, other) in (1..).zip(rectangle) {
            if (0..2).all(|axis| one[axis] < other[axis] && other[axis + 2] < one[axis + 2]) {
                return false;
            }
            if (0..2).all(|axis| one[axis] < other[axis + 2] && other[axis] < one[axis + 2]) {
                overlaps.push([a, b]);
            }
        }
    }
    is_connected(rectangle.len(), &overlaps)
}

const EXAMPLES: &[Example] = &[
    (
        "[[1, 1, 7, 4], [3, 2, 5, 5], [4, 3, 6, 9], [2, 6, 8, 8]], 1, 3, 7, 8",
        "17",
    ),
    (
        "[[1, 1, 8, 4], [2, 2, 4, 9], [3, 6, 9, 8], [6, 3, 7, 7]], 9, 7, 6, 1",
        "11",
    ),
    ("[[1, 1, 5, 7]], 1, 1, 4, 7", "9"),
    ("[[2, 1, 7, 5], [6, 4, 10, 10]], 3, 1, 7, 10", "15"),
    (
        "[[2, 2, 5, 5], [1, 3, 6, 4], [3, 1, 4, 6]], 1, 4, 6, 3",
        "10",
    ),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[[1, 1, 2, 5]], 1, 3, 2, 3",
        english: "The two points are neighbours across a thin rectangle, but no edge joins them.",
        korean: "두 점이 폭 1인 직사각형을 사이에 두고 이웃하지만 그 사이는 테두리가 아닙니다.",
    },
    Trap {
        input: "[[48, 48, 50, 50]], 50, 49, 49, 50",
        english: "The edge runs along coordinate 50, so a doubled grid needs room beyond 100.",
        korean: "테두리가 좌표 50을 지나므로 두 배로 늘린 격자에는 100을 넘는 칸도 필요합니다.",
    },
    Trap {
        input: "[[1, 24, 50, 25], [2, 1, 3, 50], [24, 2, 25, 49], [48, 3, 49, 48]], 1, 24, 49, 30",
        english: "Four long thin rectangles make even the shorter way 188 long.",
        korean: "가늘고 긴 직사각형 네 개 때문에 짧은 쪽 경로도 길이가 188입니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    // Close coordinates make the thin strips and gaps.
    let highest = rng.one_of(&[9, 9, 14, 50]);
    loop {
        let (xs, ys) = (rng.shuffled(1..=highest), rng.shuffled(1..=highest));
        let corners = |(x, y): (&[i64], &[i64])| {
            [
                x[0].min(x[1]),
                y[0].min(y[1]),
                x[0].max(x[1]),
                y[0].max(y[1]),
            ]
        };
        let rectangle: Vec<_> = xs
            .chunks(2)
            .zip(ys.chunks(2))
            .take(n)
            .map(corners)
            .collect();
        if is_one_land(&rectangle) {
            let points = rng.shuffled(outline(&rectangle));
            return (
                rectangle,
                points[0].0,
                points[0].1,
                points[1].0,
                points[1].1,
            );
        }
    }
}

classic! {
    solution(rectangle: Vec<[i64; 4]>, characterX: i64, characterY: i64, itemX: i64, itemY: i64) -> usize;
    approaches: [trace_the_outline, doubled_grid];
    size: rectangle.len(), in 1..=4;
    shapes: [];
    draws: |_| 150;
}
