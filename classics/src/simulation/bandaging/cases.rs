//! The rules of the input, and the inputs that solutions are tried on.

use super::{attack_by_attack, second_by_second};
use crate::prelude::*;

fn rules(check: &mut Rules, bandage: &[usize; 3], health: usize, attacks: &[[usize; 2]]) {
    check.value("bandage[0]", bandage[0], 1..=50);
    check.value("bandage[1]", bandage[1], 1..=100);
    check.value("bandage[2]", bandage[2], 1..=100);
    check.value("health", health, 1..=1000);
    check.length("attacks", attacks.len(), 1..=100);
    check.column("attacks", attacks, 0, 1..=1000);
    check.column("attacks", attacks, 1, 1..=100);
    check.promise(
        pick(
            "the attacks are in order of time, and no two are in the same second",
            "공격은 시간순이고, 공격 시간은 서로 다릅니다",
        ),
        || attacks.is_sorted_by(|a, b| a[0] < b[0]),
    );
}

const EXAMPLES: &[Example] = &[
    ("[5, 1, 5], 30, [[2, 10], [9, 15], [10, 5], [11, 5]]", "5"),
    ("[3, 2, 7], 20, [[1, 15], [5, 16], [8, 6]]", "-1"),
    ("[4, 2, 7], 20, [[1, 15], [5, 16], [8, 6]]", "-1"),
    ("[1, 1, 1], 5, [[1, 2], [3, 2]]", "3"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 5, 5], 10, [[1, 10], [9, 1]]",
            about: pick(
                "The first attack leaves exactly 0, and a long quiet time follows.",
                "첫 공격에 체력이 정확히 0이 되고, 그 뒤로 한동안 공격이 없습니다.",
            ),
        },
        Trap {
            input: "[2, 1, 5], 30, [[1, 20], [7, 1]]",
            about: pick(
                "The bandaging is completed twice between two attacks.",
                "두 공격 사이에 붕대 감기를 두 번 끝까지 성공합니다.",
            ),
        },
        Trap {
            input: "[2, 1, 9], 10, [[1, 5], [4, 1]]",
            about: pick(
                "The extra healing is more than the health that is missing.",
                "추가 회복량이 잃은 체력보다 큽니다.",
            ),
        },
        Trap {
            input: "[3, 1, 5], 20, [[1, 10], [4, 1], [6, 1]]",
            about: pick(
                "An attack comes in the very second that would have completed the bandaging.",
                "붕대 감기가 끝났을 바로 그 초에 공격을 받습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let longest = rng.one_of(&[2, 5, 5, 50]);
    let most_healing = rng.one_of(&[1, 3, 10, 100]);
    let bandage = [
        rng.usize(1..=longest),
        rng.usize(1..=most_healing),
        rng.usize(1..=most_healing.max(5)),
    ];
    let hardest = rng.one_of(&[5, 20, 20, 100]);
    // Up to enough for all of the attacks, so that some characters die and some do not.
    let health = rng.usize(1..=(hardest * (n + 1)).min(1000));
    let end = rng.one_of(&[n + 2, 3 * n, 3 * n, 6 * n, 1000]);
    let seconds = rng.ascending(n, 1..=end);
    let attacks = seconds
        .into_iter()
        .map(|second| [second, rng.usize(1..=hardest)]);
    (bandage, health, attacks.collect())
}

/// The most healing, and the last attack in the last second.
fn strongest_bandage(n: usize, rng: &mut Rng) -> Input {
    let mut seconds = rng.ascending(n - 1, 1..=999);
    seconds.push(1000);
    let attacks = seconds.into_iter().map(|second| [second, 1]);
    ([1, 100, 100], 1000, attacks.collect())
}

/// The attacks leave no time to heal, and take all but 1 of the health.
fn barely_alive(n: usize, _: &mut Rng) -> Input {
    let damage = (999 / n).min(100);
    let attacks = (1..=n).map(|second| [second, damage]);
    ([50, 100, 100], n * damage + 1, attacks.collect())
}

classic! {
    number: 250_137;
    title: "[PCCP 기출문제] 1번 / 붕대 감기";
    level: 1;
    solution(bandage: [usize; 3], health: usize, attacks: Vec<[usize; 2]>) -> Option<usize>;
    approaches: [second_by_second, attack_by_attack];
    exam_exponent: Some(1);
    size: attacks.len(), in 1..=100;
    shapes: [strongest_bandage, barely_alive];
}
