//! # 87946 · 피로도 · level 2
//!
//! A player has `k` energy. Each row of `dungeons` is the energy that one needs to
//! enter a dungeon, and the energy that it then uses up. Each can be entered once,
//! in any order. Return the most dungeons that the player can get through.
//!
//! 피로도가 `k`만큼 있고, `dungeons`의 각 행은 던전에 들어가는 데 필요한 피로도와 들어가면
//! 줄어드는 피로도입니다. 던전마다 한 번씩, 순서는 마음대로 들어갈 수 있습니다. 탐험할 수
//! 있는 던전의 최대 개수를 구합니다.

use std::cmp::Reverse;

use crate::prelude::*;

/// Try every set of dungeons, each in the one order that is best for it.
///
/// A dungeon demands that `need - cost` is still left *after* it. Energy only
/// falls, so the higher that demand, the earlier the dungeon should come.
///
/// O(2ⁿ · n) time, O(n) space.
fn every_set_in_order(k: usize, dungeons: &[[usize; 2]]) -> usize {
    let mut sorted = dungeons.to_vec();
    sorted.sort_by_key(|[need, cost]| Reverse(need - cost));
    let mut most = 0;
    for chosen in 0..1_usize << sorted.len() {
        let (mut energy, mut entered) = (k, 0);
        for (dungeon, &[need, cost]) in sorted.iter().enumerate() {
            if chosen >> dungeon & 1 == 1 && energy >= need {
                energy -= cost;
                entered += 1;
            }
        }
        most = most.max(entered);
    }
    most
}

/// Enter each dungeon that is open, and go on from there with the rest.
///
/// Eight dungeons have only 40,320 orders, so there is no need to find a rule for
/// the best. Sorting by need or by cost alone is no such rule.
///
/// O(n!) time, O(n²) space.
fn backtracking(k: usize, dungeons: &[[usize; 2]]) -> usize {
    let mut most = 0;
    for (next, &[need, cost]) in dungeons.iter().enumerate() {
        if k >= need {
            let mut rest = dungeons.to_vec();
            rest.remove(next);
            most = most.max(1 + backtracking(k - cost, &rest));
        }
    }
    most
}

fn rules(check: &mut Rules, k: usize, dungeons: &[[usize; 2]]) {
    check.value("k", k, 1..=5000);
    check.length("dungeons", dungeons.len(), 1..=8);
    check.each("dungeons[i][j]", dungeons.iter().flatten(), 1..=1000);
    check.promise(
        "no dungeon uses more than it needs",
        "소모 피로도는 필요 피로도를 넘지 않습니다",
        || dungeons.iter().all(|[need, cost]| need >= cost),
    );
}

const EXAMPLES: &[Example] = &[("80, [[80, 20], [50, 40], [30, 10]]", "3")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "1, [[2, 1]]",
        english: "No dungeon can be entered, so the answer is 0.",
        korean: "들어갈 수 있는 던전이 없으므로 답은 0입니다.",
    },
    Trap {
        input: "4, [[4, 3], [2, 2], [2, 2]]",
        english: "It is best to pass over a dungeon that is open, for two that are alike.",
        korean: "들어갈 수 있는 던전 하나를 포기하고 똑같은 던전 두 개를 도는 것이 낫습니다.",
    },
    Trap {
        input: "5, [[4, 4], [3, 1], [9, 1]]",
        english: "No order gets through every dungeon, so the best count is reached midway.",
        korean: "모든 던전을 도는 순서가 없으므로 최댓값은 탐색 도중에 나옵니다.",
    },
    Trap {
        input: "14, [[9, 7], [8, 4], [3, 2], [13, 7]]",
        english: "No sorting, by need, by cost or by their difference, finds the best order.",
        korean: "필요 피로도, 소모 피로도, 둘의 차이 가운데 무엇으로 정렬해도 최선의 순서가 나오지 않습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 1000);
    let needs = rng.list(n, 1..=highest);
    let dungeons = needs
        .into_iter()
        .map(|need| [need, rng.usize(1..=need)])
        .collect();
    (rng.usize(1..=highest * n.div_ceil(3)), dungeons)
}

/// Every order works, so no search is cut short.
fn all_open(n: usize, rng: &mut Rng) -> Input {
    (5000, (0..n).map(|_| [1000, rng.usize(1..=500)]).collect())
}

/// Every value is at its limit, and the fifth dungeon uses the last of the energy.
fn all_dearest(n: usize, _: &mut Rng) -> Input {
    (5000, vec![[1000, 1000]; n])
}

classic! {
    solution(k: usize, dungeons: Vec<[usize; 2]>) -> usize;
    approaches: [every_set_in_order, backtracking];
    size: dungeons.len(), in 1..=8;
    shapes: [all_open, all_dearest];
    draws: |n| match n { ..=5 => 300, 6 => 50, _ => 5 };
}
