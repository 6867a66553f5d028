//! # 12911 · 다음 큰 숫자 · level 2 · efficiency tests
//!
//! Return the smallest number above `n` that has as many ones in binary as `n` has.
//!
//! `n`보다 크면서 이진수로 썼을 때 1의 개수가 `n`과 같은 가장 작은 수를 구합니다.

use crate::prelude::*;

/// Move the top one of the lowest block of ones up, and the rest of it to the bottom.
///
/// Adding the lowest one carries through that block, and leaves a single one above it.
/// That is the least by which the number can rise without gaining a one. The ones that
/// were lost come back where they add least: 1001110 becomes 1010000, then 1010011.
///
/// O(1) time, O(1) space.
fn move_the_ones(n: usize) -> usize {
    let carried = n + (1 << n.trailing_zeros());
    let lost = n.count_ones() - carried.count_ones();
    carried + (1 << lost) - 1
}

/// Count upwards until the number of ones is the same again.
///
/// 2n has the same ones as n, so this ends by then, and mostly within a few steps. With
/// `n` at most a million, there is no need for anything cleverer.
///
/// O(n) time, O(1) space.
fn count_upwards(n: usize) -> usize {
    let mut next = n + 1;
    while next.count_ones() != n.count_ones() {
        next += 1;
    }
    next
}

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=1_000_000);
}

const EXAMPLES: &[Example] = &[("78", "83"), ("15", "23")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "6",
        english: "110 has all its ones in front, so the answer 1001 needs one more digit.",
        korean: "110은 1이 모두 앞에 몰려 있어서 답인 1001은 한 자리 더 깁니다.",
    },
    Trap {
        input: "1",
        english: "The answer is as far away as it can be, at twice `n`.",
        korean: "답이 가장 멀리 있는 경우로, `n`의 두 배입니다.",
    },
    Trap {
        input: "999999",
        english: "The limit of a million is for `n`, and the answer may pass it.",
        korean: "1,000,000이라는 제한은 `n`에 대한 것이고, 답은 그보다 클 수 있습니다.",
    },
    Trap {
        input: "524288",
        english: "The answer is 2^20, which is the farthest to count, and has 21 binary digits.",
        korean: "답이 2^20이어서 가장 오래 세어야 하고, 이진수로 21자리가 됩니다.",
    },
];

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    solution(n: usize) -> usize;
    approaches: [move_the_ones, count_upwards];
    size: n, in 1..=1_000_000;
    shapes: [];
}
