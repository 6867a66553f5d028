//! # 87390 · n^2 배열 자르기 · level 2
//!
//! In a grid of `n` by `n`, the squares of the top left i by i that are still empty get
//! the number i, for i from 1 to `n`. The rows are then joined into one array. Return
//! its items from index `left` to index `right`, both included.
//!
//! `n`×`n` 격자에서 i를 1부터 `n`까지 늘려 가며, 왼쪽 위 i×i 영역의 빈칸을 i로 채웁니다. 모든 행을
//! 이어 붙인 배열에서 인덱스 `left`부터 `right`까지의 원소를 구합니다.

use crate::prelude::*;

/// Fill the whole grid, from the largest square to the smallest, and cut it.
///
/// O(n³) time, O(n²) space.
fn fill_the_grid(side: usize, left: usize, right: usize) -> Vec<usize> {
    let mut grid = vec![vec![0; side]; side];
    for number in (1..=side).rev() {
        for row in &mut grid[..number] {
            row[..number].fill(number);
        }
    }
    grid.concat()[left..=right].to_vec()
}

/// Work out each wanted item from its row and its column.
///
/// The grid may have 10¹⁴ squares, but only a few are asked for. Index i lies in row
/// i / side and column i % side. The first square to cover it must reach both, so its
/// number is the larger of them plus 1. An index needs 64 bits.
///
/// O(right - left) time, O(right - left) space.
fn row_and_column(side: usize, left: usize, right: usize) -> Vec<usize> {
    (left..=right)
        .map(|index| (index / side).max(index % side) + 1)
        .collect()
}

fn rules(check: &mut Rules, side: usize, left: usize, right: usize) {
    check.value("n", side, 1..=10_000_000);
    let last = side.saturating_mul(side).saturating_sub(1);
    check.value("right", right, up_to("n² - 1", 0..=last));
    check.value("left", left, up_to("right", 0..=right));
    check.value("right - left", right.saturating_sub(left), 0..=99_999);
}

const EXAMPLES: &[Example] = &[
    ("3, 2, 5", "[3, 2, 2, 3]"),
    ("4, 7, 14", "[4, 3, 3, 3, 4, 4, 4, 4]"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "100000, 9999899999, 9999900001",
        english: "The indices pass the range of an `int`, though their rows and columns do not.",
        korean: "인덱스는 int 범위를 넘지만 행과 열 번호는 넘지 않습니다.",
    },
    Trap {
        input: "3, 4, 4",
        english: "The slice starts and ends inside the same row.",
        korean: "구간이 한 행 안에서 시작하고 끝납니다.",
    },
    Trap {
        input: "10000000, 99999999999998, 99999999999999",
        english: "The slice is the very end of the largest grid.",
        korean: "가장 큰 배열의 맨 끝 구간입니다.",
    },
];

/// Here n is the length of the slice.
fn random(n: usize, rng: &mut Rng) -> Input {
    let narrowest = (n - 1).isqrt() + 1;
    let widest = rng.ceiling(n, 1000 + n).max(narrowest);
    let side = rng.usize(narrowest..=widest);
    let left = rng.usize(..=side * side - n);
    (side, left, left + n - 1)
}

/// The grid grows to the largest that is allowed, and the slice crosses a late row's end.
fn huge_grid(n: usize, rng: &mut Rng) -> Input {
    let side = 100 * n;
    let left = rng.usize(side / 2..side) * side - n / 2;
    (side, left, left + n - 1)
}

classic! {
    solution(n: usize, left: usize, right: usize) -> Vec<usize>;
    approaches: [fill_the_grid if n <= 200, row_and_column];
    size: right - left + 1, in 1..=100_000;
    shapes: [huge_grid];
}
