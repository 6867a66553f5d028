//! # 42897 · 도둑질 · level 4 · efficiency tests
//!
//! Houses stand in a circle, and `money` holds what is in each. An alarm goes off
//! if two neighbours are both robbed. Return the most that can be taken without it.
//!
//! 집들이 원을 이루어 서 있고 `money`는 각 집에 있는 돈입니다. 이웃한 두 집을 모두 털면
//! 경보가 울립니다. 경보를 울리지 않고 훔칠 수 있는 돈의 최댓값을 구합니다.

use crate::prelude::*;

/// Try every set of houses that has no two neighbours.
///
/// O(2ⁿ · n) time, O(1) space.
fn every_set(money: &[usize]) -> usize {
    let n = money.len();
    let mut most = 0;
    for robbed in 0..1_usize << n {
        let is_robbed = |house: &usize| robbed >> house & 1 == 1;
        if !(0..n)
            .filter(is_robbed)
            .any(|house| is_robbed(&((house + 1) % n)))
        {
            most = most.max((0..n).filter(is_robbed).map(|house| money[house]).sum());
        }
    }
    most
}

/// Break the circle into two streets, one without the first house and one without the last.
///
/// Those two are neighbours, so any plan spares one of them. Along a street, the
/// best haul up to a house either spares it, and is the best up to the one before,
/// or robs it, and adds its money to the best up to two before.
///
/// O(n) time, O(1) space.
fn two_streets(money: &[usize]) -> usize {
    best_along(&money[1..]).max(best_along(&money[..money.len() - 1]))
}

fn best_along(street: &[usize]) -> usize {
    let (mut two_before, mut one_before) = (0, 0);
    for here in street {
        (two_before, one_before) = (one_before, one_before.max(two_before + here));
    }
    one_before
}

fn rules(check: &mut Rules, money: &[usize]) {
    check.length("money", money.len(), 3..=1_000_000);
    check.each("money[i]", money, 0..=1000);
}

const EXAMPLES: &[Example] = &[("[1, 2, 3, 1]", "4")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[2, 1, 2]",
        english: "The first and the last house are neighbours too.",
        korean: "첫 집과 마지막 집도 서로 이웃입니다.",
    },
    Trap {
        input: "[5, 1, 1, 5, 1, 1]",
        english: "The best plan spares two houses in a row.",
        korean: "두 집을 연달아 건너뛰는 것이 가장 좋습니다.",
    },
    Trap {
        input: "[1, 1, 5, 1, 5]",
        english: "The best plan spares both of the first two houses.",
        korean: "첫째 집과 둘째 집을 모두 건너뛰는 것이 가장 좋습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let most = rng.ceiling(n, 1000);
    rng.list(n, 0..=most)
}

/// The largest answer that there can be.
fn all_rich(n: usize, _: &mut Rng) -> Input {
    vec![1000; n]
}

classic! {
    solution(money: Vec<usize>) -> usize;
    approaches: [every_set if money.len() <= 12, two_streets];
    size: money.len(), in 3..=1_000_000;
    shapes: [all_rich];
}
