//! The rules of the input, and the inputs that solutions are tried on.

use super::{backtracking, every_order, every_set_in_order};
use crate::prelude::*;

fn rules(check: &mut Rules, k: usize, dungeons: &[[usize; 2]]) {
    check.value("k", k, 1..=5000);
    check.length("dungeons", dungeons.len(), 1..=8);
    check.each("dungeons[i][j]", dungeons.iter().flatten(), 1..=1000);
    check.promise(
        pick(
            "no dungeon uses more than it needs",
            "소모 피로도는 필요 피로도를 넘지 않습니다",
        ),
        || dungeons.iter().all(|[need, cost]| need >= cost),
    );
}

const EXAMPLES: &[Example] = &[("80, [[80, 20], [50, 40], [30, 10]]", "3")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "1, [[2, 1]]",
            about: pick(
                "No dungeon can be entered, so the answer is 0.",
                "들어갈 수 있는 던전이 없으므로 답은 0입니다.",
            ),
        },
        Trap {
            input: "4, [[4, 3], [2, 2], [2, 2]]",
            about: pick(
                "It is best to pass over a dungeon that is open, for two that are alike.",
                "들어갈 수 있는 던전 하나를 포기하고 똑같은 던전 두 개를 도는 것이 낫습니다.",
            ),
        },
        Trap {
            input: "5, [[4, 4], [3, 1], [9, 1]]",
            about: pick(
                "No order gets through every dungeon, so the best count is reached midway.",
                "모든 던전을 도는 순서가 없으므로 최댓값은 탐색 도중에 나옵니다.",
            ),
        },
        Trap {
            input: "14, [[9, 7], [8, 4], [3, 2], [13, 7]]",
            about: pick(
                "No sorting, by need, by cost or by their difference, finds the best order.",
                "필요 피로도, 소모 피로도, 둘의 차이 가운데 무엇으로 정렬해도 최선의 순서가 나오지 않습니다.",
            ),
        },
    ]
}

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
    number: 87946;
    title: "피로도";
    level: 2;
    solution(k: usize, dungeons: Vec<[usize; 2]>) -> usize;
    approaches: [every_set_in_order, every_order, backtracking];
    exam_exponent: None;
    size: dungeons.len(), in 1..=8;
    shapes: [all_open, all_dearest];
    draws: |n| match n { ..=5 => 300, 6 => 50, _ => 5 };
}
