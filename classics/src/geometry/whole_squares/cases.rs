//! The rules of the input, and the inputs that solutions are tried on.

use super::{column_by_column, count_the_crossings, every_square};
use crate::prelude::*;

fn rules(check: &mut Rules, w: usize, h: usize) {
    check.value("w", w, 1..=100_000_000);
    check.value("h", h, 1..=100_000_000);
}

const EXAMPLES: &[Example] = &[("8, 12", "80")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "50000, 50000",
            about: pick(
                "The area of the sheet does not fit in an `int`.",
                "종이의 넓이가 int 범위를 넘습니다.",
            ),
        },
        Trap {
            input: "3, 5",
            about: pick(
                "The cut meets no grid point on its way, and spoils more squares in one column than in another.",
                "대각선이 도중에 격자점을 지나지 않고, 잘리는 칸의 수가 세로줄마다 같지 않습니다.",
            ),
        },
        Trap {
            input: "1, 4",
            about: pick(
                "The sheet is one square wide, so none stays whole.",
                "종이의 폭이 한 칸이라 멀쩡한 칸이 없습니다.",
            ),
        },
        Trap {
            input: "98, 2",
            about: pick(
                "The cut passes exactly through a grid point, and its slope has no exact floating-point value.",
                "대각선이 격자점을 정확히 지나지만, 기울기는 실수형으로 정확히 나타낼 수 없습니다.",
            ),
        },
    ]
}

/// Here n is the longer side.
fn random(n: usize, rng: &mut Rng) -> Input {
    // A common divisor puts grid points on the cut.
    let divisor = rng.one_of(&[1, 1, 2, 5, 10, n / 10]).max(1);
    let unit = if n.is_multiple_of(divisor) {
        divisor
    } else {
        1
    };
    let other = unit * rng.usize(1..=n / unit);
    rng.either_order(n, other)
}

/// The largest answer, and the largest common divisor.
fn square(n: usize, _: &mut Rng) -> Input {
    (n, n)
}

/// Two long sides with no common divisor, which a search downwards finds last.
fn nearly_square(n: usize, _: &mut Rng) -> Input {
    (n, (n - 1).max(1))
}

/// Finding the common divisor by subtraction takes the most steps here.
fn narrow_strip(n: usize, _: &mut Rng) -> Input {
    (n.min(3), n)
}

classic! {
    number: 62048;
    title: "멀쩡한 사각형";
    level: 2;
    solution(w: usize, h: usize) -> u64;
    approaches: [every_square if w.max(h) <= 1000, column_by_column if w <= 1_000_000, count_the_crossings];
    exam_exponent: Some(1);
    size: w.max(h), in 1..=100_000_000;
    size_name: pick("longer side", "긴 변의 길이");
    shapes: [square, nearly_square, narrow_strip];
    too_wide_for_javascript: w as u64 * h as u64 > 1 << 53;
}
