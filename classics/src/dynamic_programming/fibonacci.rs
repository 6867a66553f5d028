//! # 12945 · 피보나치 수 · level 2
//!
//! F(0) is 0, F(1) is 1, and each later Fibonacci number is the sum of the two before
//! it. Return the remainder of F(`n`) divided by 1234567.
//!
//! F(0)은 0, F(1)은 1이고, 그 뒤의 피보나치 수는 앞의 두 수의 합입니다. F(`n`)을 1234567로 나눈
//! 나머지를 구합니다.

use crate::prelude::*;

const MODULUS: usize = 1_234_567;

/// Follow the definition, which works out the same numbers over and over.
///
/// O(1.62ⁿ) time, O(n) space.
fn by_definition(n: usize) -> usize {
    if n < 2 {
        n
    } else {
        (by_definition(n - 1) + by_definition(n - 2)) % MODULUS
    }
}

/// Go upwards from F(0), remembering only the last two numbers.
///
/// Each is then worked out once, and no recursion can grow too deep. The remainder of
/// a sum depends only on the remainders of its parts, so it is taken at every step,
/// before anything can overflow.
///
/// O(n) time, O(1) space.
fn last_two(n: usize) -> usize {
    let (mut current, mut next) = (0, 1);
    for _ in 0..n {
        (current, next) = (next, (current + next) % MODULUS);
    }
    current
}

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 2..=100_000);
}

const EXAMPLES: &[Example] = &[("3", "2"), ("5", "5")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "31",
        english: "This is the first Fibonacci number above 1234567.",
        korean: "처음으로 1234567을 넘는 피보나치 수입니다.",
    },
    Trap {
        input: "2",
        english: "The smallest input needs just one addition.",
        korean: "가장 작은 입력이어서 덧셈을 한 번만 합니다.",
    },
    Trap {
        input: "93",
        english: "F(93) is the first Fibonacci number that does not fit in a `long`.",
        korean: "F(93)은 처음으로 `long` 범위를 넘는 피보나치 수입니다.",
    },
    Trap {
        input: "100000",
        english: "This is the largest input, and F(0) to F(100000) are 100,001 numbers.",
        korean: "가장 큰 입력이고, F(0)부터 F(100000)까지는 100,001개입니다.",
    },
];

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    solution(n: usize) -> usize;
    approaches: [by_definition if n <= 33, last_two];
    size: n, in 2..=100_000;
    shapes: [];
}
