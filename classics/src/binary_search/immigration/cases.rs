//! The rules of the input, and the inputs that solutions are tried on.

use super::{person_by_person, search_the_answer};
use crate::prelude::*;

fn rules(check: &mut Rules, people: u64, times: &[u64]) {
    check.value("n", people, 1..=1_000_000_000);
    check.length("times", times.len(), 1..=100_000);
    check.each("times[i]", times, 1..=1_000_000_000);
}

const EXAMPLES: &[Example] = &[("6, [7, 10]", "28")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "4, [2, 3]",
            about: pick(
                "Both desks finish in the same minute, so the number served jumps from 3 to 5 and is never exactly `n`.",
                "두 심사대가 동시에 끝나서, 심사를 마친 사람이 정확히 `n`명인 때 없이 3명에서 5명이 됩니다.",
            ),
        },
        Trap {
            input: "3, [5]",
            about: pick(
                "There is only one desk, so the answer is as large as `n` times the slowest time.",
                "심사대가 하나뿐이어서 답이 가장 긴 심사 시간에 `n`을 곱한 값과 같습니다.",
            ),
        },
        Trap {
            input: "100000, [100000]",
            about: pick(
                "Both numbers fit in an `int`, but their product does not.",
                "두 수의 곱이 int 범위를 넘습니다.",
            ),
        },
        Trap {
            input: "1000000000, [1000000000, 999999999]",
            about: pick(
                "The answer passes 2^53, above which floating-point division is not exact.",
                "답이 2^53을 넘어서 실수 나눗셈으로는 정확한 값을 얻을 수 없습니다.",
            ),
        },
    ]
}

fn random(desks: usize, rng: &mut Rng) -> Input {
    let most_people = rng.ceiling(desks, 1_000_000_000) as u64;
    let slowest = rng.ceiling(desks, 1_000_000_000) as u64;
    (
        rng.u64(1..=most_people),
        (0..desks).map(|_| rng.u64(1..=slowest)).collect(),
    )
}

/// Half of the slowest desk's time, served by all the quick ones, passes 64 bits.
fn one_slow_desk(desks: usize, _: &mut Rng) -> Input {
    let mut times = vec![1; desks];
    times[0] = 1_000_000_000;
    (1_000_000_000, times)
}

/// Whether the people served in the slowest desk's time for all can pass 63 bits.
fn count_overflows(people: u64, times: &[u64]) -> bool {
    let minutes = people * times.iter().max().expect("a desk");
    let served: u128 = times.iter().map(|time| u128::from(minutes / time)).sum();
    i64::try_from(served).is_err()
}

classic! {
    number: 43238;
    title: "입국심사";
    level: 3;
    solution(n: u64, times: Vec<u64>) -> u64;
    approaches: [person_by_person if n * times.len() as u64 <= 1_000_000, search_the_answer];
    exam_exponent: Some(1);
    size: times.len(), in 1..=100_000;
    shapes: [one_slow_desk];
    untested_by_site: count_overflows(n, times);
    too_wide_for_javascript: times.iter().any(|time| 2 * n * time > 1 << 53);
}
