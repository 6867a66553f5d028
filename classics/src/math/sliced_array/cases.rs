//! The rules of the input, and the inputs that solutions are tried on.

use super::{fill_the_grid, row_and_column};
use crate::prelude::*;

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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "100000, 9999899999, 9999900001",
            about: pick(
                "The indices pass the range of an `int`, though their rows and columns do not.",
                "인덱스는 int 범위를 넘지만 행과 열 번호는 넘지 않습니다.",
            ),
        },
        Trap {
            input: "3, 4, 4",
            about: pick(
                "The slice starts and ends inside the same row.",
                "구간이 한 행 안에서 시작하고 끝납니다.",
            ),
        },
        Trap {
            input: "10000000, 99999999999998, 99999999999999",
            about: pick(
                "The slice is the very end of the largest grid.",
                "가장 큰 배열의 맨 끝 구간입니다.",
            ),
        },
    ]
}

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
    number: 87390;
    title: "n^2 배열 자르기";
    level: 2;
    solution(n: usize, left: usize, right: usize) -> Vec<usize>;
    approaches: [fill_the_grid if n <= 200, row_and_column];
    exam_exponent: Some(1);
    size: right - left + 1, in 1..=100_000;
    size_name: pick("length of the answer", "답의 길이");
    shapes: [huge_grid];
}
