//! The rules of the input, and the inputs that solutions are tried on.

use super::{doubled_grid, outline, trace_the_outline};
use crate::prelude::*;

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
        pick("x1 < x2 and y1 < y2", "x1 < x2이고 y1 < y2입니다"),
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
        pick(
            "the rectangles make one piece of land, and none lies inside another",
            "직사각형들은 한 덩어리를 이루고, 다른 직사각형 안에 들어가는 것은 없습니다",
        ),
        || is_one_land(rectangle),
    );
    check.promise(
        pick(
            "the character and the item are at two points of the outer edge",
            "캐릭터와 아이템은 바깥 테두리 위의 서로 다른 점에 있습니다",
        ),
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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[1, 1, 2, 5]], 1, 3, 2, 3",
            about: pick(
                "The two points are neighbours across a thin rectangle, but no edge joins them.",
                "두 점이 폭 1인 직사각형을 사이에 두고 이웃하지만 그 사이는 테두리가 아닙니다.",
            ),
        },
        Trap {
            input: "[[48, 48, 50, 50]], 50, 49, 49, 50",
            about: pick(
                "The edge runs along coordinate 50, so a doubled grid needs room beyond 100.",
                "테두리가 좌표 50을 지나므로 두 배로 늘린 격자에는 100을 넘는 칸도 필요합니다.",
            ),
        },
        Trap {
            input: "[[1, 24, 50, 25], [2, 1, 3, 50], [24, 2, 25, 49], [48, 3, 49, 48]], 1, 24, 49, 30",
            about: pick(
                "Four long thin rectangles make even the shorter way 188 long.",
                "가늘고 긴 직사각형 네 개 때문에 짧은 쪽 경로도 길이가 188입니다.",
            ),
        },
    ]
}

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
    number: 87694;
    title: "아이템 줍기";
    level: 3;
    solution(rectangle: Vec<[i64; 4]>, characterX: i64, characterY: i64, itemX: i64, itemY: i64) -> usize;
    approaches: [trace_the_outline, doubled_grid];
    exam_exponent: Some(1);
    size: rectangle.len(), in 1..=4;
    shapes: [];
    draws: |_| 150;
}
