//! # 12924 · 숫자의 표현 · level 2 · efficiency tests
//!
//! Return in how many ways `n` is a sum of consecutive positive integers. `n` alone
//! counts as one.
//!
//! `n`을 연속한 자연수의 합으로 나타내는 방법의 수를 구합니다. `n` 하나만 쓰는 것도 한 가지로
//! 셉니다.

use crate::prelude::*;

/// For each number of terms, see whether they can be raised evenly to make `n`.
///
/// k terms are 1 + 2 + … + k with the same amount added to each. So they make `n` if
/// what is missing from that is a multiple of k.
///
/// O(√n) time, O(1) space.
fn by_number_of_terms(n: usize) -> usize {
    let lowest_sum = |terms: usize| terms * (terms + 1) / 2;
    (1..=n)
        .take_while(|&terms| lowest_sum(terms) <= n)
        .filter(|&terms| (n - lowest_sum(terms)).is_multiple_of(terms))
        .count()
}

/// Add numbers at the top of a run, and drop them at the bottom while it is too much.
///
/// If a run is already too much, so is every longer one with that start. So a start
/// that has been dropped is never needed again, and both ends only move up.
///
/// O(n) time, O(1) space.
fn sliding_run(n: usize) -> usize {
    let (mut first, mut sum, mut ways) = (1, 0, 0);
    for last in 1..=n {
        sum += last;
        while sum > n {
            sum -= first;
            first += 1;
        }
        if sum == n {
            ways += 1;
        }
    }
    ways
}

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=10_000);
}

const EXAMPLES: &[Example] = &[("15", "4")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "1",
        english: "The only way is `n` itself.",
        korean: "`n` 하나만 쓰는 방법밖에 없습니다.",
    },
    Trap {
        input: "3",
        english: "The run 1 + 2 ends above half of `n`, and 0 + 1 + 2 does not count.",
        korean: "1 + 2는 `n`의 절반보다 큰 수에서 끝나고, 0 + 1 + 2는 세지 않습니다.",
    },
    Trap {
        input: "3465",
        english: "It has 24 ways, and no `n` up to 10,000 has more.",
        korean: "방법이 24가지로, 10,000 이하의 수에서 나올 수 있는 가장 큰 답입니다.",
    },
];

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    solution(n: usize) -> usize;
    approaches: [by_number_of_terms, sliding_run];
    size: n, in 1..=10_000;
    shapes: [];
}
