//! # 12913 · 땅따먹기 · level 2 · efficiency tests
//!
//! Each row of `land` has four scores. Step on one square of every row, from the top
//! down, but never in the same column twice in a row. Return the highest total.
//!
//! `land`의 각 행에는 점수가 네 칸 있습니다. 위에서부터 행마다 한 칸씩 밟되 같은 열을 연달아
//! 밟을 수는 없습니다. 얻을 수 있는 최고 점수를 구합니다.

use crate::prelude::*;

/// Try every way down.
///
/// O(3ⁿ) time, O(n) space.
fn every_way(land: &[[usize; 4]]) -> usize {
    best_below(land, None)
}

fn best_below(land: &[[usize; 4]], column_above: Option<usize>) -> usize {
    let Some((row, below)) = land.split_first() else {
        return 0;
    };
    let allowed = (0..4).filter(|&column| Some(column) != column_above);
    let totals = allowed.map(|column| row[column] + best_below(below, Some(column)));
    totals.max().unwrap_or(0)
}

/// Keep, for each column, the best total of a way that ends there.
///
/// All that the rows below need to know of a way is its last column. So of the ways
/// that end in one column only the best matters, and four totals stand for them all.
///
/// O(n) time, O(1) space.
fn best_per_column(land: &[[usize; 4]]) -> usize {
    let mut best = [0; 4];
    for row in land {
        let [a, b, c, d] = best;
        best = [
            row[0] + b.max(c).max(d),
            row[1] + a.max(c).max(d),
            row[2] + a.max(b).max(d),
            row[3] + a.max(b).max(c),
        ];
    }
    best.into_iter().max().unwrap_or(0)
}

fn rules(check: &mut Rules, land: &[[usize; 4]]) {
    check.length("land", land.len(), 1..=100_000);
    check.each("land[i][j]", land.iter().flatten(), 1..=100);
}

const EXAMPLES: &[Example] = &[("[[1, 2, 3, 5], [5, 6, 7, 8], [4, 3, 2, 1]]", "16")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[[1, 1, 2, 3], [1, 1, 1, 9]]",
        english: "The best square of the first row shuts out a far better one below it.",
        korean: "첫 행에서 가장 큰 칸을 밟으면 그 아래의 훨씬 큰 칸을 밟을 수 없습니다.",
    },
    Trap {
        input: "[[5, 5, 1, 1], [9, 1, 1, 1]]",
        english: "A row's best score comes twice, and only one of the two columns is shut.",
        korean: "한 행에 최댓값이 두 번 나오고, 그중 한 열만 막힙니다.",
    },
    Trap {
        input: "[[1, 2, 3, 4]]",
        english: "There is only one row.",
        korean: "행이 하나뿐입니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 100);
    (0..n)
        .map(|_| [(); 4].map(|()| rng.usize(1..=highest)))
        .collect()
}

classic! {
    solution(land: Vec<[usize; 4]>) -> usize;
    approaches: [every_way if land.len() <= 9, best_per_column];
    size: land.len(), in 1..=100_000;
    shapes: [];
}
