//! # 92335 · k진수에서 소수 개수 구하기 · level 2
//!
//! Write `n` in base `k`, and cut it at every 0. Read each piece as a decimal number.
//! Return how many of the pieces are prime.
//!
//! `n`을 `k`진수로 쓴 뒤 0을 기준으로 자릅니다. 각 조각을 십진수로 읽었을 때 소수인 조각이 몇
//! 개인지 구합니다.

use crate::prelude::*;

/// Build each piece from its last digit up, and count its pairs of divisors.
///
/// A prime has just one pair, 1 and itself.
///
/// O(√piece) time, O(1) space.
fn digit_by_digit(n: usize, k: usize) -> usize {
    let (mut rest, mut primes) = (n, 0);
    while rest > 0 {
        let (mut piece, mut place) = (0, 1);
        while !rest.is_multiple_of(k) {
            piece += rest % k * place;
            place *= 10;
            rest /= k;
        }
        rest /= k;
        let smaller = (1..=piece).take_while(|divisor| divisor * divisor <= piece);
        let pairs = smaller
            .filter(|&divisor| piece.is_multiple_of(divisor))
            .count();
        primes += usize::from(piece > 1 && pairs == 1);
    }
    primes
}

/// Write the digits as text, split it at the zeros, and test each piece.
///
/// In base 3 a piece can have 13 digits. That is too large for an `int` or a sieve, and
/// for trying every divisor. But divisors come in pairs, and the smaller of a pair is at
/// most the square root, which is below 1.5 million.
///
/// O(√piece) time, O(log n) space.
fn split_at_zeros(n: usize, k: usize) -> usize {
    let (mut rest, mut digits) = (n, String::new());
    while rest > 0 {
        digits.insert_str(0, &(rest % k).to_string());
        rest /= k;
    }
    // Between two zeros lies an empty piece, which does not parse.
    let pieces = digits.split('0').flat_map(str::parse);
    pieces.filter(|&piece| is_prime(piece)).count()
}

fn is_prime(number: u64) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

fn rules(check: &mut Rules, n: usize, k: usize) {
    check.value("n", n, 1..=1_000_000);
    check.value("k", k, 3..=10);
}

const EXAMPLES: &[Example] = &[("437674, 3", "3"), ("110011, 10", "2")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "797161, 3",
        english: "In base 3 this is thirteen ones, a piece that does not fit in an `int`.",
        korean: "3진수로 쓰면 1이 열세 개여서 조각이 `int`에 들어가지 않습니다.",
    },
    Trap {
        input: "1000000, 10",
        english: "The pieces are 1, which is not prime, and empty ones between the zeros.",
        korean: "소수가 아닌 1과, 0 사이의 빈 조각만 나옵니다.",
    },
    Trap {
        input: "409, 10",
        english: "Both pieces are squares of primes, so the square root itself has to be tried.",
        korean: "두 조각이 모두 소수의 제곱이므로 제곱근까지 빠짐없이 확인해야 합니다.",
    },
    Trap {
        input: "132860, 3",
        english: "In base 3 this is 20202020202, so the same prime comes six times, and counts each time.",
        korean: "3진수로 쓰면 20202020202여서 같은 소수가 여섯 번 나오고, 나올 때마다 셉니다.",
    },
];

/// Here the size is the number of decimal digits of `n`.
fn random(digits: usize, rng: &mut Rng) -> Input {
    let n = rng.word(1, "123456789") + &rng.word(digits - 1, DIGITS);
    (n.parse().expect("digits"), rng.usize(3..=10))
}

/// The largest `n` that is one prime piece in base 3, so no divisor ends the test early.
fn one_long_prime(digits: usize, _: &mut Rng) -> Input {
    let has_zero = |n: usize| {
        (0..13).any(|place| n >= 3_usize.pow(place) && (n / 3_usize.pow(place)).is_multiple_of(3))
    };
    let highest: usize = "9".repeat(digits).parse().expect("digits");
    let n = (1..=highest).rfind(|&n| !has_zero(n) && split_at_zeros(n, 3) == 1);
    (n.expect("2 is such a number"), 3)
}

classic! {
    solution(n: usize, k: usize) -> usize;
    approaches: [digit_by_digit, split_at_zeros];
    size: n.to_string().len(), in 1..=6;
    shapes: [one_long_prime];
}
