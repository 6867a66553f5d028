//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_shot, sort_by_end, sort_by_start};
use crate::prelude::*;

const FARTHEST: usize = 100_000_000;

fn rules(check: &mut Rules, targets: &[[usize; 2]]) {
    check.length("targets", targets.len(), 1..=500_000);
    check.each("targets[i][j]", targets.iter().flatten(), 0..=FARTHEST);
    check.promise("targets[i][0] < targets[i][1]", || {
        targets.iter().all(|[start, end]| start < end)
    });
}

const EXAMPLES: &[Example] = &[(
    "[[4, 5], [4, 8], [10, 14], [11, 13], [5, 12], [3, 7], [1, 4]]",
    "3",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[0, 1], [1, 2]]",
            about: pick(
                "One missile ends exactly where the other starts, so no shot hits both.",
                "한 미사일의 끝과 다른 미사일의 시작이 같아서 한 번에 요격할 수 없습니다.",
            ),
        },
        Trap {
            input: "[[1, 9], [2, 3], [4, 5]]",
            about: pick(
                "A long missile spans two short ones that do not overlap.",
                "긴 미사일 하나가 서로 겹치지 않는 짧은 미사일 둘을 포함합니다.",
            ),
        },
        Trap {
            input: "[[0, 100000000], [99999999, 100000000]]",
            about: pick(
                "The missiles reach the smallest and the largest coordinate.",
                "미사일이 좌표의 최솟값과 최댓값에 닿아 있습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let span = rng.ceiling(n, FARTHEST);
    let longest = rng.one_of(&[2, span.div_ceil(3), span]);
    let left = if rng.one_in(10) { FARTHEST - span } else { 0 };
    let missile = |_| {
        let start = rng.usize(..span);
        let end = rng.usize(start + 1..=span.min(start + longest));
        [left + start, left + end]
    };
    (0..n).map(missile).collect()
}

/// Each missile needs its own shot, so a search among earlier shots never ends early.
fn end_to_end(n: usize, rng: &mut Rng) -> Input {
    rng.shuffled((0..n).map(|start| [start, start + 1]))
}

classic! {
    number: 181_188;
    title: "요격 시스템";
    level: 2;
    solution(targets: Vec<[usize; 2]>) -> usize;
    approaches: [every_shot if targets.len() <= 9, sort_by_start if targets.len() <= 50_000, sort_by_end];
    exam_exponent: Some(1);
    size: targets.len(), in 1..=500_000;
    shapes: [end_to_end];
}
