//! # 136798 · 기사단원의 무기 · level 1
//!
//! Each of the knights 1 to `number` gets a weapon as strong as his number has divisors.
//! If that is more than `limit`, he gets one of strength `power` instead. Return the sum
//! of the strengths.
//!
//! 1번부터 `number`번까지의 기사는 자기 번호의 약수 개수만큼 공격력이 있는 무기를 삽니다. 그 값이
//! `limit`보다 크면 공격력이 `power`인 무기를 대신 삽니다. 공격력의 합을 구합니다.

use crate::prelude::*;

/// Try every possible divisor of every knight's number.
///
/// O(number²) time, O(1) space.
fn every_divisor(number: usize, limit: usize, power: usize) -> usize {
    let strength = |knight: usize| {
        let divisors = (1..=knight)
            .filter(|&divisor| knight.is_multiple_of(divisor))
            .count();
        if divisors > limit { power } else { divisors }
    };
    (1..=number).map(strength).sum()
}

/// Let each number add one to the count of each of its multiples.
///
/// Then no step is spent on a number that does not divide. Up to n, d has n / d
/// multiples, and n/1 + n/2 + n/3 + … is only about n ln n.
///
/// O(number · log number) time, O(number) space.
fn mark_multiples(number: usize, limit: usize, power: usize) -> usize {
    let mut divisors = vec![0; number + 1];
    for divisor in 1..=number {
        for multiple in (divisor..=number).step_by(divisor) {
            divisors[multiple] += 1;
        }
    }
    let strength = |count| if count <= limit { count } else { power };
    divisors.into_iter().map(strength).sum()
}

fn rules(check: &mut Rules, number: usize, limit: usize, power: usize) {
    check.value("number", number, 1..=100_000);
    check.value("limit", limit, 2..=100);
    check.value("power", power, up_to("limit", 1..=limit));
}

const EXAMPLES: &[Example] = &[("5, 3, 2", "10"), ("10, 3, 2", "21")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "4, 5, 1",
        english: "1 and 4 are squares, whose root is one divisor and not a pair.",
        korean: "1과 4는 제곱수여서 제곱근을 약수로 한 번만 세어야 합니다.",
    },
    Trap {
        input: "2, 2, 1",
        english: "A weapon that is exactly at the limit is allowed.",
        korean: "공격력이 제한수치와 같은 무기는 그대로 쓸 수 있습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.one_of(&[4, 8, 2 * n.isqrt(), 100]).min(100);
    let limit = rng.usize(2..=highest);
    (n, limit, rng.usize(1..=limit))
}

/// Counting divisors can hardly ever stop early, and the sum is the largest.
fn highest_limit(n: usize, _: &mut Rng) -> Input {
    (n, 100, 100)
}

classic! {
    solution(number: usize, limit: usize, power: usize) -> usize;
    approaches: [every_divisor if number <= 2000, mark_multiples];
    size: number, in 1..=100_000;
    shapes: [highest_limit];
}
