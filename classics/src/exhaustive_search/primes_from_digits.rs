//! # 42839 · 소수 찾기 · level 2
//!
//! Each digit of `numbers` is on a slip of paper. Return how many different primes
//! can be made by laying some of the slips in a row.
//!
//! `numbers`의 숫자가 종이 조각에 하나씩 적혀 있습니다. 조각을 몇 개 골라 늘어놓아 만들 수
//! 있는 서로 다른 소수의 개수를 구합니다.

use std::collections::HashSet;

use crate::prelude::*;

/// Sieve out all the primes that are short enough, and see which the slips can spell.
///
/// O(10ⁿ · n) time, O(10ⁿ) space.
fn sieve_then_spell(numbers: &str) -> usize {
    let end: usize = numbers.chars().map(|_| 10).product();
    let mut is_crossed_out = vec![false; end];
    let mut count = 0;
    for prime in 2..end {
        if is_crossed_out[prime] {
            continue;
        }
        for multiple in (prime..end).step_by(prime) {
            is_crossed_out[multiple] = true;
        }
        let digits = prime.to_string();
        let has_enough =
            |digit: char| digits.matches(digit).count() <= numbers.matches(digit).count();
        count += usize::from(digits.chars().all(has_enough));
    }
    count
}

/// Lay the slips in every order, and test each different number that they make.
///
/// Seven slips make under 14,000 rows. A set of their *values* counts `011` and
/// `11` once. A number with a divisor has one no larger than its square root.
///
/// O(n! · √10ⁿ) time, O(n!) space.
fn every_arrangement(numbers: &str) -> usize {
    let slips: Vec<u32> = numbers
        .chars()
        .filter_map(|slip| slip.to_digit(10))
        .collect();
    let mut made = HashSet::new();
    lay_more(0, &slips, &mut made);
    let is_prime =
        |&number: &u32| number >= 2 && (2..=number.isqrt()).all(|divisor| number % divisor != 0);
    made.into_iter().filter(is_prime).count()
}

fn lay_more(so_far: u32, unused: &[u32], made: &mut HashSet<u32>) {
    made.insert(so_far);
    for next in 0..unused.len() {
        let mut rest = unused.to_vec();
        let slip = rest.remove(next);
        lay_more(so_far * 10 + slip, &rest, made);
    }
}

fn rules(check: &mut Rules, numbers: &str) {
    check.letters("numbers", [numbers], DIGITS);
    check.length("numbers", numbers.len(), 1..=7);
}

const EXAMPLES: &[Example] = &[(r#""17""#, "3"), (r#""011""#, "2")];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""2""#,
        english: "2 is even, and a prime all the same.",
        korean: "2는 짝수이지만 소수입니다.",
    },
    Trap {
        input: r#""49""#,
        english: "4, 9 and 49 are squares of primes, so only their square roots show that they are not prime.",
        korean: "4, 9, 49는 소수의 제곱이어서 1과 자신 외의 약수가 제곱근뿐입니다.",
    },
    Trap {
        input: r#""00""#,
        english: "The only number that can be made is 0, which is no prime.",
        korean: "만들 수 있는 수는 0뿐이고, 0은 소수가 아닙니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    rng.word(n, DIGITS)
}

/// No digit repeats, which makes the most numbers. No seven slips make more primes.
fn all_different(n: usize, _: &mut Rng) -> Input {
    "9731642"[..n].into()
}

/// The largest number that there can be, which is the last place of a sieve.
fn all_nines(n: usize, _: &mut Rng) -> Input {
    "9".repeat(n)
}

classic! {
    solution(numbers: String) -> usize;
    approaches: [sieve_then_spell if numbers.len() <= 5, every_arrangement];
    size: numbers.len(), in 1..=7;
    shapes: [all_different, all_nines];
    timed_up_to: 6;
    draws: |n| if n <= 4 { 40 } else { 4 };
}
