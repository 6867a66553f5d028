//! The rules of the input, and the inputs that solutions are tried on.

use super::{day_by_day, days_needed};
use crate::prelude::*;

fn rules(check: &mut Rules, progresses: &[usize], speeds: &[usize]) {
    check.length("progresses", progresses.len(), 0..=100);
    check.promise(
        pick(
            "speeds is as long as progresses",
            "speeds와 progresses는 길이가 같습니다",
        ),
        || speeds.len() == progresses.len(),
    );
    check.each("progresses[i]", progresses, 1..=99);
    check.each("speeds[i]", speeds, 1..=100);
}

const EXAMPLES: &[Example] = &[
    ("[93, 30, 55], [1, 30, 5]", "[2, 1]"),
    ("[95, 90, 99, 99, 80, 99], [1, 1, 1, 1, 1, 1]", "[1, 3, 2]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[96, 95], [2, 2]",
            about: pick(
                "The second feature has two and a half days of work left, so it is done a day after the first.",
                "둘째 기능은 작업이 이틀 반만큼 남아 있어서 첫째 기능보다 하루 늦게 끝납니다.",
            ),
        },
        Trap {
            input: "[95, 99, 97], [1, 1, 1]",
            about: pick(
                "The third feature is slower than the second, but both wait for the first.",
                "셋째 기능이 둘째보다 늦게 끝나지만 둘 다 첫째 기능을 기다립니다.",
            ),
        },
        Trap {
            input: "[97, 96], [2, 2]",
            about: pick(
                "Both features are done on the same day, one of them at exactly 100 percent.",
                "두 기능이 같은 날 끝나고, 그중 하나는 정확히 100%가 됩니다.",
            ),
        },
        Trap {
            input: "[], []",
            about: pick(
                "There is no feature, and so no release.",
                "기능이 하나도 없어서 배포도 없습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let least_done = 100 - rng.ceiling(n, 99);
    let fastest = rng.one_of(&[1, 3, 10, 100]);
    (rng.list(n, least_done..=99), rng.list(n, 1..=fastest))
}

/// Each feature takes longer than the one before, so nearly each goes out alone.
fn ever_slower(n: usize, _: &mut Rng) -> Input {
    (
        (1..=n).rev().map(|progress| progress.min(99)).collect(),
        vec![1; n],
    )
}

classic! {
    number: 42586;
    title: "기능개발";
    level: 2;
    solution(progresses: Vec<usize>, speeds: Vec<usize>) -> Vec<usize>;
    approaches: [day_by_day, days_needed];
    exam_exponent: Some(1);
    size: progresses.len(), in 1..=100;
    shapes: [ever_slower];
    untested_by_site: progresses.is_empty();
}
