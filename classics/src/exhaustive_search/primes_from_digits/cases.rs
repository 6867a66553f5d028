//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_arrangement, sieve_then_spell};
use crate::prelude::*;

fn rules(check: &mut Rules, numbers: &str) {
    check.letters("numbers", [numbers], DIGITS);
    check.length("numbers", numbers.len(), 1..=7);
}

const EXAMPLES: &[Example] = &[(r#""17""#, "3"), (r#""011""#, "2")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""2""#,
            about: pick(
                "2 is even, and a prime all the same.",
                "2는 짝수이지만 소수입니다.",
            ),
        },
        Trap {
            input: r#""49""#,
            about: pick(
                "4, 9 and 49 are squares of primes, so only their square roots show that they are not prime.",
                "4, 9, 49는 소수의 제곱이어서 1과 자신 외의 약수가 제곱근뿐입니다.",
            ),
        },
        Trap {
            input: r#""00""#,
            about: pick(
                "The only number that can be made is 0, which is no prime.",
                "만들 수 있는 수는 0뿐이고, 0은 소수가 아닙니다.",
            ),
        },
    ]
}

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
    number: 42839;
    title: "소수 찾기";
    level: 2;
    solution(numbers: String) -> usize;
    approaches: [sieve_then_spell if numbers.len() <= 5, every_arrangement];
    exam_exponent: None;
    size: numbers.len(), in 1..=7;
    shapes: [all_different, all_nines];
    timed_up_to: 6;
    draws: |n| if n <= 4 { 40 } else { 4 };
}
