//! # 12914 · 멀리 뛰기 · level 2
//!
//! Each jump covers one square or two. Count the different sequences of jumps that
//! cover exactly `n` squares, and return the remainder of that divided by 1234567.
//!
//! 한 번에 한 칸 또는 두 칸을 뜁니다. 정확히 `n`칸을 가는 방법의 수를 1234567로 나눈 나머지를
//! 구합니다.

use crate::prelude::*;

const MODULUS: usize = 1_234_567;

/// For each number of jumps, count the ways to choose which of them are long.
///
/// Of j jumps, n - j must be long. Row j of Pascal's triangle says in how many ways
/// they can be chosen.
///
/// O(n²) time, O(n) space.
fn choose_the_long_jumps(n: usize) -> usize {
    let mut row = vec![0; n + 1];
    row[0] = 1;
    let mut ways = 0;
    for jumps in 1..=n {
        for long in (1..=jumps).rev() {
            row[long] = (row[long] + row[long - 1]) % MODULUS;
        }
        ways += row[n - jumps];
    }
    ways % MODULUS
}

/// Count the ways to each square from those to the two before it.
///
/// The last jump came from one square back or from two, and no way does both. So the
/// two counts add up. Square 0 has one way, which is not to jump at all.
///
/// O(n) time, O(n) space.
fn by_last_jump(n: usize) -> usize {
    let mut ways = vec![1; n + 1];
    for square in 2..=n {
        ways[square] = (ways[square - 1] + ways[square - 2]) % MODULUS;
    }
    ways[n]
}

fn rules(check: &mut Rules, n: usize) {
    check.value("n", n, 1..=2000);
}

const EXAMPLES: &[Example] = &[("4", "5"), ("3", "3")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "1",
        english: "There is only one square, so a jump of two does not fit.",
        korean: "칸이 하나뿐이어서 두 칸을 뛸 수 없습니다.",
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

fn every_length() -> Vec<Input> {
    (1..=2000).collect()
}

classic! {
    solution(n: usize) -> usize;
    approaches: [choose_the_long_jumps if n <= 500, by_last_jump];
    size: n, in 1..=2000;
    shapes: [];
    every_input: every_length;
}
