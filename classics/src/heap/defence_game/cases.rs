//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_choice, min_heap, search_the_answer};
use crate::prelude::*;

const MOST_SOLDIERS: usize = 1_000_000_000;

fn rules(check: &mut Rules, n: usize, k: usize, enemy: &[usize]) {
    check.value("n", n, 1..=MOST_SOLDIERS);
    check.value("k", k, 1..=500_000);
    check.length("enemy", enemy.len(), 1..=1_000_000);
    check.each("enemy[i]", enemy, 1..=1_000_000);
}

const EXAMPLES: &[Example] = &[
    ("7, 3, [4, 2, 4, 5, 3, 3, 1]", "5"),
    ("2, 4, [3, 3, 3, 3]", "4"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "3, 1, [1, 2, 5]",
            about: pick(
                "The soldiers are exactly enough to hold every round.",
                "병사를 한 명도 남기지 않고 모든 라운드를 막을 수 있습니다.",
            ),
        },
        Trap {
            input: "1, 3, [5, 5]",
            about: pick(
                "There are more shields than rounds.",
                "무적권이 라운드 수보다 많습니다.",
            ),
        },
        Trap {
            input: "5, 1, [5, 2, 2, 1, 9]",
            about: pick(
                "The shield is best used on a round that the soldiers could hold, and the largest round is never held.",
                "병사로도 막을 수 있는 라운드에 무적권을 써야 하고, 적이 가장 많은 라운드는 끝내 막지 못합니다.",
            ),
        },
    ]
}

fn random(rounds: usize, rng: &mut Rng) -> Input {
    let strongest = rng.ceiling(rounds, 1_000_000);
    let enemy = rng.list(rounds, 1..=strongest);
    let total = enemy.iter().sum::<usize>().min(MOST_SOLDIERS);
    let most_soldiers = if rng.one_in(20) {
        MOST_SOLDIERS
    } else {
        rng.one_of(&[strongest, total.div_ceil(2), total])
    };
    let most_shields = if rng.one_in(20) {
        500_000
    } else {
        rng.one_of(&[2, rounds.div_ceil(3), rounds + 1])
    };
    (
        rng.usize(1..=most_soldiers),
        rng.usize(1..=most_shields.min(500_000)),
        enemy,
    )
}

/// The soldiers run short early, and the shields make the game last nearly to the end.
fn long_game(rounds: usize, rng: &mut Rng) -> Input {
    (120 * rounds, rounds.div_ceil(2), rng.list(rounds, 1..=999))
}

/// The enemies add up to far more than 32 bits, with the shielded rounds or without.
fn strongest(rounds: usize, _: &mut Rng) -> Input {
    (MOST_SOLDIERS, rounds.div_ceil(10), vec![1_000_000; rounds])
}

classic! {
    number: 142_085;
    title: "디펜스 게임";
    level: 2;
    solution(n: usize, k: usize, enemy: Vec<usize>) -> usize;
    approaches: [every_choice if enemy.len() <= 12, search_the_answer if enemy.len() <= 10_000, min_heap];
    exam_exponent: Some(1);
    size: enemy.len(), in 1..=1_000_000;
    shapes: [long_game, strongest];
}
