//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashSet;

use super::{Die, count_the_sums, every_roll, rated_choices, sort_and_search, wins_by_counting};
use crate::prelude::*;

fn rules(check: &mut Rules, dice: &[Die]) {
    check.length("dice", dice.len(), 2..=10);
    check.promise(
        pick("dice.length is even", "dice.length는 짝수입니다"),
        || dice.len().is_multiple_of(2),
    );
    check.each("dice[i][j]", dice.iter().flatten(), 1..=100);
    check.promise(
        pick(
            "no two dice have the same six numbers",
            "여섯 수의 구성이 같은 주사위는 없습니다",
        ),
        || all_differ(dice),
    );
    check.promise(
        pick(
            "only one choice has the best chance to win",
            "이길 확률이 가장 높은 조합은 하나뿐입니다",
        ),
        || has_one_best(dice),
    );
}

fn all_differ(dice: &[Die]) -> bool {
    let mut seen = HashSet::new();
    dice.iter().copied().all(|mut die| {
        die.sort_unstable();
        seen.insert(die)
    })
}

fn has_one_best(dice: &[Die]) -> bool {
    let mut rated = rated_choices(dice, wins_by_counting);
    rated.sort_unstable();
    rated.reverse();
    rated[0].0 > rated[1].0
}

const EXAMPLES: &[Example] = &[
    (
        "[[1, 2, 3, 4, 5, 6], [3, 3, 3, 3, 4, 4], [1, 3, 3, 4, 4, 4], [1, 1, 4, 4, 5, 5]]",
        "[1, 4]",
    ),
    ("[[1, 2, 3, 4, 5, 6], [2, 2, 4, 4, 6, 6]]", "[2]"),
    (
        "[[40, 41, 42, 43, 44, 45], [43, 43, 42, 42, 41, 41], [1, 1, 80, 80, 80, 80], [70, 70, 1, 1, 70, 70]]",
        "[1, 3]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[3, 3, 3, 3, 3, 3], [4, 4, 4, 4, 4, 4], [5, 5, 5, 5, 5, 5], [1, 3, 3, 3, 6, 6]]",
            about: pick(
                "Draws are common, and the choice that wins most often is not the one that loses least.",
                "무승부가 많아서, 가장 많이 이기는 조합과 가장 적게 지는 조합이 다릅니다.",
            ),
        },
        Trap {
            input: "[[1, 1, 1, 1, 1, 4], [2, 2, 2, 2, 2, 1]]",
            about: pick(
                "Faces repeat, so some sums are far likelier than others.",
                "같은 수가 여러 면에 있어서 합마다 나올 확률이 크게 다릅니다.",
            ),
        },
        Trap {
            input: "[[1, 1, 1, 1, 1, 100], [2, 2, 2, 2, 2, 2]]",
            about: pick(
                "The die with the higher average loses more often.",
                "평균이 더 높은 주사위가 더 자주 집니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.one_of(&[3, 4, 6, 6, 12, 30, 100]);
    valid_dice(n, || [(); 6].map(|()| rng.usize(1..=highest)))
}

/// Every choice can roll the largest sum, and has many different ones below it.
///
/// The strongest dice come last, so that the answer has the number 10, which is out of
/// place if the numbers are sorted as text.
fn high_faces(n: usize, rng: &mut Rng) -> Input {
    let mut dice = valid_dice(n, || {
        let mut die = [(); 6].map(|()| rng.usize(50..=100));
        die[rng.usize(..6)] = 100;
        die
    });
    dice.sort_by_key(|die| die.iter().sum::<usize>());
    dice
}

/// Draws sets of dice until one keeps the rules. An odd n is rounded down.
fn valid_dice(n: usize, mut draw: impl FnMut() -> Die) -> Input {
    loop {
        let dice: Vec<Die> = (0..n - n % 2).map(|_| draw()).collect();
        if all_differ(&dice) && has_one_best(&dice) {
            return dice;
        }
    }
}

/// Only even sizes exist, and each takes some twenty times as long as the one before.
fn draws_at(n: usize) -> usize {
    match n {
        2 | 4 => 200,
        6 => 40,
        8 => 3,
        _ => 0,
    }
}

classic! {
    number: 258_709;
    title: "주사위 고르기";
    level: 3;
    solution(dice: Vec<[usize; 6]>) -> Vec<usize>;
    approaches: [every_roll if dice.len() <= 4, count_the_sums, sort_and_search];
    exam_exponent: None;
    size: dice.len(), in 2..=10;
    shapes: [high_faces];
    timed_up_to: 8;
    draws: draws_at;
}
