//! The rules of the input, and the inputs that solutions are tried on.

use super::{add_scaled_rows, row_times_column};
use crate::prelude::*;

fn rules(check: &mut Rules, arr1: &[Vec<i64>], arr2: &[Vec<i64>]) {
    for (name, matrix) in [("arr1", arr1), ("arr2", arr2)] {
        check.length(name, matrix.len(), 2..=100);
        check.lengths(&format!("{name}[i]"), matrix.iter().map(Vec::len), 2..=100);
        // The statement also calls the entries natural numbers, but its range starts at -10.
        check.each(&format!("{name}[i][j]"), matrix.iter().flatten(), -10..=20);
    }
    check.promise("arr1[i].length = arr2.length", || {
        arr1.iter().all(|row| row.len() == arr2.len())
    });
    check.promise(
        pick("arr2 is a rectangle", "arr2는 직사각형입니다"),
        || arr2.iter().all(|row| row.len() == arr2[0].len()),
    );
}

const EXAMPLES: &[Example] = &[
    (
        "[[1, 4], [3, 2], [4, 1]], [[3, 3], [3, 3]]",
        "[[15, 15], [15, 15], [15, 15]]",
    ),
    (
        "[[2, 3, 2], [4, 2, 4], [3, 1, 4]], [[5, 4, 3], [2, 4, 1], [3, 1, 1]]",
        "[[22, 22, 11], [36, 28, 18], [29, 20, 14]]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[1, 2], [3, 4]], [[1, 2, 3], [4, 5, 6]]",
            about: pick(
                "`arr2` is wider than it is tall, so the product has more columns than `arr1`.",
                "`arr2`의 열이 행보다 많아서, 곱한 결과의 열이 `arr1`보다 많습니다.",
            ),
        },
        Trap {
            input: "[[1, 2, 3], [4, 5, 6]], [[1, 2], [3, 4], [5, 6]]",
            about: pick(
                "The product is only 2 by 2, but each entry is a sum of three terms.",
                "곱한 결과는 2 × 2이지만 한 칸마다 세 항을 더해야 합니다.",
            ),
        },
        Trap {
            input: "[[0, 0], [1, -2]], [[-1, 2], [-3, 1]]",
            about: pick(
                "Some entries are negative, and a whole row of the product is 0.",
                "음수인 원소가 있고, 곱한 결과의 한 행이 모두 0입니다.",
            ),
        },
    ]
}

/// Here n is the longest of the three lengths.
fn random(n: usize, rng: &mut Rng) -> Input {
    let mut lengths = [n, rng.usize(2..=n), rng.usize(2..=n)];
    rng.shuffle(&mut lengths);
    let [rows, shared, columns] = lengths;
    let [lowest, highest] = rng.one_of(&[[1, 3], [0, 5], [-2, 2], [-10, 20]]);
    let mut matrix = |height, width| {
        (0..height)
            .map(|_| (0..width).map(|_| rng.i64(lowest..=highest)).collect())
            .collect()
    };
    (matrix(rows, shared), matrix(shared, columns))
}

/// Every entry of the product is as large as can be: 40,000.
fn highest_entries(n: usize, _: &mut Rng) -> Input {
    (vec![vec![20; n]; n], vec![vec![20; n]; n])
}

/// Every entry of the product is as small as can be: -20,000.
fn lowest_entries(n: usize, _: &mut Rng) -> Input {
    (vec![vec![-10; n]; n], vec![vec![20; n]; n])
}

classic! {
    number: 12949;
    title: "행렬의 곱셈";
    level: 2;
    solution(arr1: Vec<Vec<i64>>, arr2: Vec<Vec<i64>>) -> Vec<Vec<i64>>;
    approaches: [add_scaled_rows, row_times_column];
    exam_exponent: Some(3);
    size: arr1.len().max(arr2.len()).max(arr2[0].len()), in 2..=100;
    size_name: pick("longest side", "가장 긴 변의 길이");
    shapes: [highest_entries, lowest_entries];
    draws: |n| match n { ..=5 => 100, 6..=12 => 20, _ => 3 };
}
