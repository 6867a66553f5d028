//! The rules of the input, and the inputs that solutions are tried on.

use super::{quadratic_formula, try_each_height};
use crate::prelude::*;

fn rules(check: &mut Rules, brown: usize, yellow: usize) {
    check.value("brown", brown, 8..=5000);
    check.value("yellow", yellow, 1..=2_000_000);
    check.promise(
        pick(
            "some carpet has these numbers",
            "두 수에 맞는 카펫이 있습니다",
        ),
        || {
            let inner_sides = brown / 2 - 2;
            brown.is_multiple_of(2)
                && (1..inner_sides).any(|side| side * (inner_sides - side) == yellow)
        },
    );
}

const EXAMPLES: &[Example] = &[
    ("10, 2", "[4, 3]"),
    ("8, 1", "[3, 3]"),
    ("24, 24", "[8, 6]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "18, 6",
            about: pick(
                "The squarest rectangle of this area, 6 by 4, has the wrong border.",
                "넓이가 같은 직사각형 중 정사각형에 가장 가까운 6×4는 테두리의 칸 수가 맞지 않습니다.",
            ),
        },
        Trap {
            input: "12, 4",
            about: pick(
                "The carpet is square, so its height is exactly the square root of its area.",
                "카펫이 정사각형이어서 세로 길이가 넓이의 제곱근과 같습니다.",
            ),
        },
    ]
}

/// Here n is the width and the height of the yellow part together.
fn random(n: usize, rng: &mut Rng) -> Input {
    let height = rng.usize(1..=n / 2);
    (2 * n + 4, height * (n - height))
}

/// The most yellow squares for its border.
fn square(n: usize, _: &mut Rng) -> Input {
    (2 * n + 4, n / 2 * n.div_ceil(2))
}

/// The widest carpet for its border.
fn one_row(n: usize, _: &mut Rng) -> Input {
    (2 * n + 4, n - 1)
}

classic! {
    number: 42842;
    title: "카펫";
    level: 2;
    solution(brown: usize, yellow: usize) -> [usize; 2];
    approaches: [quadratic_formula, try_each_height];
    exam_exponent: Some(1);
    size: brown / 2 - 2, in 2..=2498;
    size_name: pick("width + height of the yellow part", "노란색 부분의 가로 + 세로");
    shapes: [square, one_row];
}
