//! # 42898 · 등굣길 · level 3 · efficiency tests
//!
//! A grid is `m` squares wide and `n` high. Home is at (1, 1) and school at
//! (`m`, `n`), and each row `[x, y]` of `puddles` is a flooded square. Return how
//! many dry ways lead from home to school by steps right and down, modulo
//! 1,000,000,007.
//!
//! 가로 `m`칸, 세로 `n`칸인 격자에서 집은 (1, 1), 학교는 (`m`, `n`)에 있고 `puddles`의 각 행
//! `[x, y]`는 물에 잠긴 칸입니다. 잠긴 칸을 피해 오른쪽과 아래로만 가는 길의 개수를
//! 1,000,000,007로 나눈 나머지를 구합니다.

use crate::prelude::*;

/// Walk every way to its end.
///
/// O(2ᵐ⁺ⁿ) time, O(m + n) space.
fn every_way(m: usize, n: usize, puddles: &[[usize; 2]]) -> usize {
    let mut arrivals = 0;
    let mut walkers = vec![[1, 1]];
    while let Some([x, y]) = walkers.pop() {
        if [x, y] == [m, n] {
            arrivals += 1;
        } else if x <= m && y <= n && !puddles.contains(&[x, y]) {
            walkers.extend([[x + 1, y], [x, y + 1]]);
        }
    }
    arrivals
}

/// Count the ways into each square, from those above it and to its left.
///
/// Every way into a square comes from one of the two, so their counts add up. The
/// true counts reach 59 digits, so the remainder is taken at every step, which does
/// not change the remainder of a sum.
///
/// O(max(m, n)²) time, O(m · n) space.
fn count_per_square(m: usize, n: usize, puddles: &[[usize; 2]]) -> usize {
    // Row 0 and column 0 lie outside the grid, and no way comes from there.
    let mut ways = vec![vec![0; m + 1]; n + 1];
    ways[1][1] = 1;
    for y in 1..=n {
        for x in 1..=m {
            if [x, y] != [1, 1] && !puddles.contains(&[x, y]) {
                ways[y][x] = (ways[y - 1][x] + ways[y][x - 1]) % 1_000_000_007;
            }
        }
    }
    ways[n][m]
}

fn rules(check: &mut Rules, m: usize, n: usize, puddles: &[[usize; 2]]) {
    check.value("m", m, 1..=100);
    check.value("n", n, 1..=100);
    check.promise(
        "m and n are not both 1",
        "m과 n이 둘 다 1인 경우는 없습니다",
        || [m, n] != [1, 1],
    );
    check.length("puddles", puddles.len(), 0..=10);
    check.column("puddles", puddles, 0, up_to("m", 1..=m));
    check.column("puddles", puddles, 1, up_to("n", 1..=n));
    check.promise(
        "home and school are dry",
        "집과 학교는 잠기지 않습니다",
        || !puddles.contains(&[1, 1]) && !puddles.contains(&[m, n]),
    );
}

const EXAMPLES: &[Example] = &[("4, 3, [[2, 2]]", "4")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "3, 2, [[3, 1]]",
        english: "A puddle is given as column and then row, the other way round from an array's indices.",
        korean: "웅덩이의 좌표는 (열, 행) 순서여서 배열의 인덱스와 반대입니다.",
    },
    Trap {
        input: "3, 3, [[2, 1]]",
        english: "A puddle in the first row cuts off all the squares to its right.",
        korean: "첫 행에 웅덩이가 있으면 그 오른쪽 칸에는 갈 수 없습니다.",
    },
    Trap {
        input: "2, 2, [[1, 2], [2, 1]]",
        english: "Every way is blocked, so the answer is 0.",
        korean: "모든 길이 막혀 있으므로 답은 0입니다.",
    },
    Trap {
        input: "40, 40, []",
        english: "Before its remainder is taken, the count does not fit in a `long`.",
        korean: "나머지를 구하기 전의 경로 수가 `long` 범위를 넘습니다.",
    },
];

fn random(size: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(1..=size).max(rng.usize(1..=size));
    let (m, n) = rng.either_order(size, other);
    let count = rng.usize(0..=other.min(10).min(m * n - 2));
    // Squares are numbered row by row. Any but the first and the last may come, even twice.
    let squares = rng.list(count, 1..=m * n - 2);
    let puddles = squares
        .iter()
        .map(|square| [square % m + 1, square / m + 1]);
    (m, n, puddles.collect())
}

/// The most ways that there can be.
fn dry(size: usize, _: &mut Rng) -> Input {
    (size, size, Vec::new())
}

/// Every count of ways on is 0, which a table of results may take for *not yet known*.
fn school_cut_off(size: usize, _: &mut Rng) -> Input {
    (size, size, vec![[size - 1, size], [size, size - 1]])
}

/// The same, for a search that starts from the school.
fn home_cut_off(size: usize, _: &mut Rng) -> Input {
    (size, size, vec![[1, 2], [2, 1]])
}

classic! {
    solution(m: usize, n: usize, puddles: Vec<[usize; 2]>) -> usize;
    approaches: [every_way if m + n <= 20, count_per_square];
    size: m.max(n), in 2..=100;
    shapes: [dry, school_cut_off, home_cut_off];
}
