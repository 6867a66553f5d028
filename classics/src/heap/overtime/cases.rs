//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_split, level_by_level, max_heap};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, works: &[usize]) {
    check.value("n", n, 1..=1_000_000);
    check.length("works", works.len(), 1..=20_000);
    check.each("works[i]", works, 1..=50_000);
}

const EXAMPLES: &[Example] = &[
    ("4, [4, 3, 3]", "12"),
    ("1, [2, 1, 2]", "6"),
    ("3, [1, 1]", "0"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "1, [50000]",
            about: pick(
                "The square of a single job does not fit in an `int`.",
                "작업량 하나의 제곱이 int 범위를 넘습니다.",
            ),
        },
        Trap {
            input: "2, [1, 10]",
            about: pick(
                "One job is so much larger that the two cannot be made level.",
                "한 작업이 훨씬 커서 두 작업량을 같게 만들 수 없습니다.",
            ),
        },
        Trap {
            input: "60001, [50000, 1, 30000]",
            about: pick(
                "Two large jobs are cut by tens of thousands, and end up one apart.",
                "큰 작업 둘이 수만씩 줄어들고, 마지막에는 두 작업량의 차가 1입니다.",
            ),
        },
        Trap {
            input: "1000000, [2, 3]",
            about: pick(
                "There are far more hours than there is work.",
                "남은 시간이 전체 작업량보다 훨씬 많습니다.",
            ),
        },
    ]
}

fn random(jobs: usize, rng: &mut Rng) -> Input {
    let largest = rng.ceiling(jobs, 50_000);
    let works = rng.list(jobs, 1..=largest);
    let total: usize = works.iter().sum();
    // Most solutions take a step an hour, so the hours grow with the size, up to the limit.
    let most_hours = rng.one_of(&[largest, total, total + 3]).min(50 * jobs);
    (rng.usize(1..=most_hours), works)
}

/// The most hours, with work left for all of them.
fn long_night(jobs: usize, rng: &mut Rng) -> Input {
    (50 * jobs, rng.list(jobs, 49_900..=50_000))
}

/// The largest answer.
fn most_left(jobs: usize, _: &mut Rng) -> Input {
    (1, vec![50_000; jobs])
}

classic! {
    number: 12927;
    title: "야근 지수";
    level: 3;
    has_efficiency_tests: true;
    solution(n: usize, works: Vec<usize>) -> u64;
    approaches: [every_split if works.len() <= 6 && n <= 20, level_by_level, max_heap];
    exam_exponent: Some(1);
    size: works.len(), in 1..=20_000;
    shapes: [long_night, most_left];
    timed_up_to: 200;
    draws: |jobs| if jobs <= 12 { 200 } else { 20 };
}
