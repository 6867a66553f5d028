//! # 12980 · 점프와 순간 이동 · level 2 · efficiency tests
//!
//! Start at 0. Jumping forward costs 1 for each square, and teleporting to twice the
//! present position is free. Return the least that it costs to get to `n`.
//!
//! 0에서 출발합니다. 앞으로 점프하면 한 칸에 건전지가 1씩 들고, 지금 위치의 두 배인 곳으로 순간
//! 이동하면 들지 않습니다. `n`까지 가는 데 드는 건전지의 최솟값을 구합니다.

use crate::prelude::*;

/// Work out the cost of every position up to `n`, from the two ways to reach it.
///
/// O(n) time, O(n) space.
fn every_position(n: usize) -> usize {
    let mut cost = vec![0; n + 1];
    for position in 1..=n {
        cost[position] = cost[position - 1] + 1;
        if position % 2 == 0 {
            cost[position] = cost[position].min(cost[position / 2]);
        }
    }
    cost[n]
}

/// Go backwards from `n`, halving whenever the position is even.
///
/// An odd position can only be reached by a jump. Two squares jumped after a teleport
/// could be one jumped before it, so an even position is best reached by teleport.
/// This counts the ones of `n` in binary.
///
/// O(log n) time, O(1) space.
fn halve_backwards(n: usize) -> usize {
    let (mut position, mut cost) = (n, 0);
    while position > 0 {
        cost += position % 2;
        position /= 2;
    }
    cost
}

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=1_000_000_000);
}

const EXAMPLES: &[Example] = &[("5", "2"), ("6", "2"), ("5000", "5")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "1",
        english: "Teleporting from 0 leads nowhere, so the first square is always jumped.",
        korean: "0에서는 순간 이동을 해도 제자리이므로 첫 칸은 반드시 점프해야 합니다.",
    },
    Trap {
        input: "15",
        english: "This is one below a power of two, so the best way has a jump after every teleport.",
        korean: "2의 거듭제곱보다 1 작은 수여서, 순간 이동을 할 때마다 한 칸씩 점프하는 것이 가장 좋습니다.",
    },
    Trap {
        input: "536870911",
        english: "This is 2^29 - 1, which has the largest answer, and whose logarithm is very nearly 29.",
        korean: "답이 가장 큰 수인 2^29 - 1이고, 로그 값이 29에 아주 가깝습니다.",
    },
];

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    solution(n: usize) -> usize;
    approaches: [every_position if n <= 1_000_000, halve_backwards];
    size: n, in 1..=1_000_000_000;
    shapes: [];
}
