//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_rows_before, sort_by_two_keys};
use crate::prelude::*;

fn rules(check: &mut Rules, data: &[Vec<usize>], col: usize, row_begin: usize, row_end: usize) {
    let width = data.first().map_or(0, Vec::len);
    check.length("data", data.len(), 1..=2500);
    check.lengths("data[i]", data.iter().map(Vec::len), 1..=500);
    check.promise(
        pick("all rows have the same length", "모든 행의 길이가 같습니다"),
        || data.iter().all(|row| row.len() == width),
    );
    check.each("data[i][j]", data.iter().flatten(), 1..=1_000_000);
    check.distinct("data[i][0]", data.iter().filter_map(|row| row.first()));
    check.value("col", col, up_to("data[i].length", 1..=width));
    check.value("row_end", row_end, up_to("data.length", 1..=data.len()));
    check.value("row_begin", row_begin, up_to("row_end", 1..=row_end));
}

const EXAMPLES: &[Example] = &[(
    "[[2, 2, 6], [1, 5, 10], [4, 2, 9], [3, 8, 3]], 2, 2, 3",
    "4",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[1, 2], [4, 2], [3, 2]], 2, 2, 3",
            about: pick(
                "All rows tie in column `col`, so the first column decides their order.",
                "`col`번째 컬럼의 값이 모두 같아서 첫 번째 컬럼으로 순서가 정해집니다.",
            ),
        },
        Trap {
            input: "[[10], [9], [2]], 1, 1, 3",
            about: pick(
                "`col` is the first column itself, with values of one and two digits, and the range is the whole table.",
                "`col`이 첫 번째 컬럼이고 한 자리 수와 두 자리 수가 섞여 있으며, 범위가 테이블 전체입니다.",
            ),
        },
        Trap {
            input: "[[2, 1, 1], [1, 3, 5]], 3, 2, 2",
            about: pick(
                "The range is just the last row, whose remainders add up to more than its number.",
                "범위가 마지막 행 하나이고, 그 행의 나머지를 더하면 행 번호보다 커집니다.",
            ),
        },
    ]
}

fn table(height: usize, width: usize, highest: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    let keys = rng.distinct(height, 1..=highest.max(height));
    keys.into_iter()
        .map(|key| [vec![key], rng.list(width - 1, 1..=highest)].concat())
        .collect()
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let widest = rng.one_of(&[3, 3, 6]);
    let width = rng.usize(1..=widest);
    let data = table(n, width, rng.ceiling(n, 1_000_000), rng);
    let (one, other) = (rng.usize(1..=n), rng.usize(1..=n));
    (data, rng.usize(1..=width), one.min(other), one.max(other))
}

/// The widest table, all of it in the range. Every row has the largest value in column `col`.
fn widest(n: usize, rng: &mut Rng) -> Input {
    let width = (n + 1).min(500);
    let mut data = table(n, width, 1_000_000, rng);
    for row in &mut data {
        row[width - 1] = 1_000_000;
    }
    (data, width, 1, n)
}

classic! {
    number: 147_354;
    title: "테이블 해시 함수";
    level: 2;
    solution(data: Vec<Vec<usize>>, col: usize, row_begin: usize, row_end: usize) -> usize;
    approaches: [count_rows_before if data.len() <= 1000, sort_by_two_keys];
    exam_exponent: Some(2);
    size: data.len(), in 1..=2500;
    shapes: [widest];
}
