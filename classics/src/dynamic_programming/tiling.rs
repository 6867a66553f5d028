//! # 12900 · 2 x n 타일링 · level 2 · efficiency tests
//!
//! Count the ways to cover a floor that is 2 high and `n` wide with tiles of 1 by 2,
//! upright or lying. Return the remainder of that divided by 1,000,000,007.
//!
//! 세로 2, 가로 `n`인 바닥에 1×2 타일을 세우거나 눕혀서 빈틈없이 깝니다. 그 방법의 수를
//! 1,000,000,007로 나눈 나머지를 구합니다.

use crate::prelude::*;

const MODULUS: usize = 1_000_000_007;

/// Cut the floor in the middle, and count the ways for both halves.
///
/// Either no tile crosses the cut, or two lying tiles do. Those take one column from
/// each half.
///
/// O(n²) time, O(log n) space.
fn cut_in_the_middle(n: usize) -> usize {
    if n <= 1 {
        return 1;
    }
    let (left, right) = (n / 2, n - n / 2);
    let clean = cut_in_the_middle(left) * cut_in_the_middle(right);
    let crossed = cut_in_the_middle(left - 1) * cut_in_the_middle(right - 1);
    (clean + crossed) % MODULUS
}

/// Widen the floor column by column, remembering the last two counts.
///
/// A floor ends with one upright tile or with two lying ones. What is left is a floor
/// that is one or two columns narrower, so the counts are Fibonacci's numbers.
///
/// O(n) time, O(1) space.
fn by_last_tiles(n: usize) -> usize {
    // For the widths 0 and 1.
    let (mut narrower, mut ways) = (1, 1);
    for _ in 2..=n {
        (narrower, ways) = (ways, (narrower + ways) % MODULUS);
    }
    ways
}

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=60_000);
}

const EXAMPLES: &[Example] = &[("4", "5")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "1",
        english: "The floor is only one column wide, so no tile can lie down.",
        korean: "가로가 1이어서 타일을 눕혀 놓을 수 없습니다.",
    },
    Trap {
        input: "44",
        english: "This is the first count above 1,000,000,007.",
        korean: "방법의 수가 처음으로 1,000,000,007을 넘습니다.",
    },
    Trap {
        input: "92",
        english: "Before its remainder is taken, this is the first count that does not fit in a `long`.",
        korean: "나머지를 구하기 전의 방법의 수가 처음으로 `long` 범위를 넘습니다.",
    },
];

fn random(n: usize, _: &mut Rng) -> Input {
    n
}

classic! {
    solution(n: usize) -> usize;
    approaches: [cut_in_the_middle if n <= 1000, by_last_tiles];
    size: n, in 1..=60_000;
    shapes: [];
    untested_by_site: n <= 2;
}
