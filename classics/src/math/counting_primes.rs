//! # 12921 · 소수 찾기 · level 1 · efficiency tests
//!
//! Return how many of the numbers from 1 to `n` are prime. 1 is not.
//!
//! 1부터 `n`까지의 수 가운데 소수가 몇 개인지 구합니다. 1은 소수가 아닙니다.

use crate::prelude::*;

/// Test each number by dividing it by all up to its square root.
///
/// Divisors come in pairs, and the smaller of a pair is at most the root.
///
/// O(n √n) time, O(1) space.
fn trial_division(n: usize) -> usize {
    let is_prime =
        |number: &usize| (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor));
    (2..=n).filter(is_prime).count()
}

/// Cross out the multiples of each prime, as Eratosthenes did.
///
/// Going from a divisor to its multiples wastes no step on a number that it does not
/// divide. A number that nothing smaller has crossed out is prime. Its multiples below
/// its square have a smaller factor, and are gone already.
///
/// O(n log log n) time, O(n) space.
fn sieve(n: usize) -> usize {
    let mut is_prime = vec![true; n + 1];
    for number in 2..=n.isqrt() {
        if is_prime[number] {
            for multiple in (number * number..=n).step_by(number) {
                is_prime[multiple] = false;
            }
        }
    }
    (2..=n).filter(|&number| is_prime[number]).count()
}

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 2..=1_000_000);
}

const EXAMPLES: &[Example] = &[("10", "4"), ("5", "3")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "25",
        english: "`n` is the square of a prime, so the square root itself has to be tried.",
        korean: "`n`이 소수의 제곱이므로 제곱근까지 빠짐없이 확인해야 합니다.",
    },
    Trap {
        input: "2",
        english: "2 is prime though it is even, and it is `n` itself.",
        korean: "2는 짝수이지만 소수이고, `n` 자신도 세어야 합니다.",
    },
];

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    solution(n: usize) -> usize;
    approaches: [trial_division if n <= 100_000, sieve];
    size: n, in 2..=1_000_000;
    shapes: [];
}
