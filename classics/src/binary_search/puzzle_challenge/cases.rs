//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_level, search_the_level, total_time};
use crate::prelude::*;

const LONGEST_LIMIT: u64 = 1_000_000_000_000_000;

fn rules(check: &mut Rules, diffs: &[usize], times: &[u64], limit: u64) {
    check.length("diffs", diffs.len(), 1..=300_000);
    check.promise("times.length = diffs.length", || times.len() == diffs.len());
    check.promise("diffs[0] = 1", || diffs[0] == 1);
    check.each("diffs[i]", diffs, 1..=100_000);
    check.each("times[i]", times, 1..=10_000);
    check.value("limit", limit, 1..=LONGEST_LIMIT);
    check.promise(
        pick(
            "some level is in time: the sum of times is at most limit",
            "제한 시간 안에 풀 수 있습니다. 즉 times의 합은 limit 이하입니다",
        ),
        || times.iter().sum::<u64>() <= limit,
    );
}

const EXAMPLES: &[Example] = &[
    ("[1, 5, 3], [2, 4, 7], 30", "3"),
    ("[1, 4, 4, 2], [6, 3, 8, 2], 59", "2"),
    ("[1, 328, 467, 209, 54], [2, 7, 1, 4, 3], 1723", "294"),
    (
        "[1, 99999, 100000, 99995], [9999, 9001, 9999, 9001], 3456789012",
        "39354",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 3], [1, 1], 100",
            about: pick(
                "There is plenty of time even at level 1, the lowest.",
                "가장 낮은 숙련도인 1로도 시간이 넉넉합니다.",
            ),
        },
        Trap {
            input: "[1, 100000], [1, 1], 2",
            about: pick(
                "The limit is met exactly with no failure, and a puzzle has the greatest difficulty allowed.",
                "한 번도 틀리지 않아야 제한 시간에 딱 맞고, 난이도가 최댓값인 퍼즐이 있습니다.",
            ),
        },
        Trap {
            input: "[1, 100000, 100000, 100000], [10000, 10000, 10000, 10000], 2000000000",
            about: pick(
                "The limit fits in an `int`, but the total time at a low level does not.",
                "제한 시간은 int 범위 안이지만, 숙련도가 낮을 때의 총 시간은 int 범위를 넘습니다.",
            ),
        },
        Trap {
            input: "[1], [5], 5",
            about: pick("There is only one puzzle.", "퍼즐이 하나뿐입니다."),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let hardest = rng.ceiling(n, 100_000);
    let slowest = rng.ceiling(n, 10_000) as u64;
    let mut diffs = rng.list(n, 1..=hardest);
    diffs[0] = 1;
    let times: Vec<_> = (0..n).map(|_| rng.u64(1..=slowest)).collect();
    // The limit is often just what some level takes, or 1 less.
    let taken = total_time(&diffs, &times, rng.usize(1..=hardest));
    let spare = rng.u64(1..=2 * slowest);
    let limit = if rng.one_in(20) {
        LONGEST_LIMIT
    } else {
        rng.one_of(&[taken, taken - 1, taken + spare])
    };
    let quickest = times.iter().sum();
    (diffs, times, limit.max(quickest))
}

/// The largest totals, with an answer that is far from both ends of the levels.
fn hardest_and_slowest(n: usize, rng: &mut Rng) -> Input {
    let (mut diffs, times) = (vec![100_000; n], vec![10_000; n]);
    diffs[0] = 1;
    let limit = total_time(&diffs, &times, rng.usize(30_000..=70_000));
    (diffs, times, limit)
}

classic! {
    number: 340_212;
    title: "[PCCP 기출문제] 2번 / 퍼즐 게임 챌린지";
    level: 2;
    solution(diffs: Vec<usize>, times: Vec<u64>, limit: u64) -> usize;
    approaches: [every_level if diffs.iter().sum::<usize>() <= 200_000, search_the_level];
    exam_exponent: Some(1);
    size: diffs.len(), in 1..=300_000;
    shapes: [hardest_and_slowest];
}
