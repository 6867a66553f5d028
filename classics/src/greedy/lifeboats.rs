//! # 42885 · 구명보트 · level 2 · efficiency tests
//!
//! `people` holds everyone's weight. A boat takes one or two people, who together
//! weigh at most `limit`. Return the fewest boats that carry them all.
//!
//! `people`은 사람들의 몸무게입니다. 보트 한 척에는 두 명까지 탈 수 있고, 몸무게의 합이
//! `limit` 이하여야 합니다. 모두를 태우는 데 필요한 보트의 최소 개수를 구합니다.

use crate::prelude::*;

/// Send the first person alone or with each possible partner, and keep the best.
///
/// O(n!) time, O(n²) space.
fn every_pairing(people: &[usize], limit: usize) -> usize {
    let Some((first, others)) = people.split_first() else {
        return 0;
    };
    let mut fewest = every_pairing(others, limit);
    for (partner, weight) in others.iter().enumerate() {
        if first + weight <= limit {
            let mut on_shore = others.to_vec();
            on_shore.remove(partner);
            fewest = fewest.min(every_pairing(&on_shore, limit));
        }
    }
    1 + fewest
}

/// Put the heaviest person in a boat, with the lightest if the two fit.
///
/// If even the lightest is too much, the heaviest goes alone in any plan. If the
/// two fit, any plan can be changed to seat them together: their former partners
/// fit each other, since one of those fitted the heaviest. So after sorting, two
/// indices walk inwards. Taking people off the front of an array would move all
/// the others each time.
///
/// O(n log n) time, O(n) space.
fn two_pointers(people: &[usize], limit: usize) -> usize {
    let mut weights = people.to_vec();
    weights.sort_unstable();
    // Those still on the shore are `weights[lightest..end]`.
    let (mut lightest, mut end) = (0, weights.len());
    let mut boats = 0;
    while lightest < end {
        end -= 1;
        if weights[lightest] + weights[end] <= limit {
            lightest += 1;
        }
        boats += 1;
    }
    boats
}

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

const TRAPS: &[Trap] = &[
    Trap {
        input: "[40, 40, 40], 120",
        english: "Three people are light enough for one boat, but it has only two seats.",
        korean: "세 명이 타도 무게는 넘지 않지만 보트에는 두 명까지만 탈 수 있습니다.",
    },
    Trap {
        input: "[40, 40, 60, 60], 100",
        english: "Each light person must share with a heavy one, and the pairs weigh exactly the limit.",
        korean: "가벼운 사람과 무거운 사람이 한 명씩 같이 타야 하고, 두 사람의 몸무게 합이 무게 제한과 정확히 같습니다.",
    },
    Trap {
        input: "[40, 50, 100], 120",
        english: "Weights of two and three digits fall into the wrong order if they are sorted as text.",
        korean: "두 자리와 세 자리 몸무게가 섞여 있어서 문자열로 정렬하면 순서가 틀립니다.",
    },
];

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
    solution(people: Vec<usize>, limit: usize) -> usize;
    approaches: [every_pairing if people.len() <= 10, two_pointers];
    size: people.len(), in 1..=50_000;
    shapes: [all_light, all_heavy];
}
