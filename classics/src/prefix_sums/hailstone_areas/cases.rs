//! The rules of the input, and the inputs that solutions are tried on.

use std::iter::repeat_with;

use super::{area_up_to_each_x, areas_so_far, strip_by_strip};
use crate::prelude::*;

/// 2²⁷.
const LARGEST_AREA: f64 = 134_217_728.0;

fn rules(check: &mut Rules, k: usize, ranges: &[[i64; 2]]) {
    check.value("k", k, 2..=10_000);
    check.length("ranges", ranges.len(), 1..=10_000);
    check.column("ranges", ranges, 0, 0..=199);
    check.column("ranges", ranges, 1, -199..=0);
    check.promise(
        pick(
            "no range has an area above 2^27",
            "어느 구간의 넓이도 2^27을 넘지 않습니다",
        ),
        || {
            areas_so_far(k, ranges)
                .iter()
                .all(|&area| area <= LARGEST_AREA)
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        "5, [[0, 0], [0, -1], [2, -3], [3, -3]]",
        "[33.0, 31.5, 0.0, -1.0]",
    ),
    ("3, [[0, 0], [1, -2], [3, -3]]", "[47.0, 36.0, 12.0]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "5, [[0, -6], [6, 0]]",
            about: pick(
                "One range ends to the left of the graph, and the other starts to the right of it.",
                "한 구간은 끝점이 그래프의 왼쪽 밖에, 다른 구간은 시작점이 오른쪽 밖에 있습니다.",
            ),
        },
        Trap {
            input: "5, [[0, -5], [5, 0]]",
            about: pick(
                "Both ranges are single points, at the two ends of the graph, and so are valid.",
                "두 구간 모두 그래프의 끝에 있는 한 점이고, 유효한 구간입니다.",
            ),
        },
        Trap {
            input: "2, [[0, 0], [1, -1], [199, -199]]",
            about: pick(
                "The graph is a single line, and the last range is the furthest outside that is allowed.",
                "그래프가 선분 하나뿐이고, 마지막 구간은 제한사항 안에서 가장 멀리 벗어나 있습니다.",
            ),
        },
        Trap {
            input: "9663, [[183, 0]]",
            about: pick(
                "The range has an area of only 1.5, but the graph rises above 27 million before it.",
                "구간의 넓이는 1.5뿐이지만 그 앞에서 그래프가 2,700만 넘게 올라갑니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.one_of(&[6, 12, 12, 30, 200, 10_000]);
    let k = if rng.one_in(20) {
        highest
    } else {
        rng.usize(2..=highest)
    };
    (k, ranges_for(k, n, rng))
}

/// Mostly valid ranges, with many that are only just valid or only just not.
fn ranges_for(k: usize, count: usize, rng: &mut Rng) -> Vec<[i64; 2]> {
    let last_x = i64::try_from(area_up_to_each_x(k).len() - 1).expect("a short sequence");
    let range = || {
        let (inside, anywhere) = (rng.i64(0..=last_x), rng.i64(0..=199));
        let outside = rng.one_of(&[last_x + 1, anywhere]);
        let one = rng.one_of(&[0, inside, inside, inside, inside, outside]);
        let room = (last_x - one).max(0);
        let fitting = rng.i64(0..=room);
        let other = rng.one_of(&[0, fitting, fitting, fitting, room, room + 1, outside]);
        let (start, before_the_end) = rng.either_order(one.min(199), other.min(199));
        [start, -before_the_end]
    };
    repeat_with(range)
        .filter(|&range| areas_so_far(k, &[range])[0] <= LARGEST_AREA)
        .take(count)
        .collect()
}

/// The start with the most steps, 261, and ranges that take in nearly all of them.
fn longest_sequence(n: usize, rng: &mut Rng) -> Input {
    let range = |_| [rng.i64(0..=9), rng.i64(-9..=0)];
    (6171, (0..n).map(range).collect())
}

/// The start that rises highest, which gives the largest areas.
fn highest_peak(n: usize, rng: &mut Rng) -> Input {
    (9663, ranges_for(9663, n, rng))
}

classic! {
    number: 134_239;
    title: "우박수열 정적분";
    level: 2;
    solution(k: usize, ranges: Vec<[i64; 2]>) -> Vec<f64>;
    approaches: [strip_by_strip, areas_so_far];
    exam_exponent: Some(1);
    size: ranges.len(), in 1..=10_000;
    shapes: [longest_sequence, highest_peak];
}
