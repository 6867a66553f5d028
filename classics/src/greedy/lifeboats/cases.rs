//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_pairing, two_pointers};
use crate::prelude::*;

fn rules(check: &mut Rules, people: &[usize], limit: usize) {
    check.length("people", people.len(), 1..=50_000);
    check.value("limit", limit, 40..=240);
    check.each(
        "people[i]",
        people,
        up_to("limit - 1", 40..=limit.saturating_sub(1)),
    );
}

const EXAMPLES: &[Example] = &[("[70, 50, 80, 50], 100", "3"), ("[70, 80, 50], 100", "3")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[40, 40, 40], 120",
            about: pick(
                "Three people are light enough for one boat, but it has only two seats.",
                "세 명이 타도 무게는 넘지 않지만 보트에는 두 명까지만 탈 수 있습니다.",
            ),
        },
        Trap {
            input: "[40, 40, 60, 60], 100",
            about: pick(
                "Each light person must share with a heavy one, and the pairs weigh exactly the limit.",
                "가벼운 사람과 무거운 사람이 한 명씩 같이 타야 하고, 두 사람의 몸무게 합이 무게 제한과 정확히 같습니다.",
            ),
        },
        Trap {
            input: "[40, 50, 100], 120",
            about: pick(
                "Weights of two and three digits fall into the wrong order if they are sorted as text.",
                "두 자리와 세 자리 몸무게가 섞여 있어서 문자열로 정렬하면 순서가 틀립니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Round weights often add up to the limit exactly.
    let step = rng.one_of(&[1, 10, 10]);
    let limit = rng.usize(40 / step + 1..=240 / step);
    let people = rng.list(n, 40 / step..=limit - 1);
    (
        people.iter().map(|weight| weight * step).collect(),
        limit * step,
    )
}

/// Every boat takes two, so the lightest leaves each time.
fn all_light(n: usize, rng: &mut Rng) -> Input {
    (rng.list(n, 40..=120), 240)
}

/// Nobody has a partner, so a search for one never ends early.
fn all_heavy(n: usize, rng: &mut Rng) -> Input {
    (rng.list(n, 121..=239), 240)
}

classic! {
    number: 42885;
    title: "구명보트";
    level: 2;
    has_efficiency_tests: true;
    solution(people: Vec<usize>, limit: usize) -> usize;
    approaches: [every_pairing if people.len() <= 10, two_pointers];
    exam_exponent: Some(1);
    size: people.len(), in 1..=50_000;
    shapes: [all_light, all_heavy];
}
