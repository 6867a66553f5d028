//! # 42842 · 카펫 · level 2
//!
//! A rectangular carpet has a border one square wide, of `brown` squares, around
//! `yellow` squares. It is at least as wide as it is high. Return its width and its
//! height.
//!
//! 직사각형 카펫의 테두리 한 줄은 갈색 칸 `brown`개이고 그 안은 노란 칸 `yellow`개입니다.
//! 가로가 세로보다 짧지 않을 때, 카펫의 가로와 세로 길이를 구합니다.

use crate::prelude::*;

/// Solve the quadratic equation whose roots are the two sides.
///
/// The border gives their sum, as `2 · (width + height) - 4` counts each corner
/// once. All the squares give their product. And (w - h)² = (w + h)² - 4wh.
///
/// O(1) time, O(1) space.
fn quadratic_formula(brown: usize, yellow: usize) -> [usize; 2] {
    let (sum, product) = (brown / 2 + 2, brown + yellow);
    let difference = (sum * sum - 4 * product).isqrt();
    [sum.midpoint(difference), (sum - difference) / 2]
}

/// Try each height that divides the area, until the inside is right.
///
/// The area alone is not enough, since several rectangles have it. Going up from
/// the lowest height meets the wide carpet before the same one on its side.
///
/// O(√(brown + yellow)) time, O(1) space.
fn try_each_height(brown: usize, yellow: usize) -> [usize; 2] {
    let area = brown + yellow;
    let fits = |&height: &usize| {
        area.is_multiple_of(height) && (area / height - 2) * (height - 2) == yellow
    };
    let height = (3..=area.isqrt())
        .find(fits)
        .expect("there is such a carpet");
    [area / height, height]
}

fn rules(check: &mut Rules, brown: usize, yellow: usize) {
    check.value("brown", brown, 8..=5000);
    check.value("yellow", yellow, 1..=2_000_000);
    check.promise(
        "some carpet has these numbers",
        "두 수에 맞는 카펫이 있습니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: "18, 6",
        english: "The squarest rectangle of this area, 6 by 4, has the wrong border.",
        korean: "넓이가 같은 직사각형 중 정사각형에 가장 가까운 6×4는 테두리의 칸 수가 맞지 않습니다.",
    },
    Trap {
        input: "12, 4",
        english: "The carpet is square, so its height is exactly the square root of its area.",
        korean: "카펫이 정사각형이어서 세로 길이가 넓이의 제곱근과 같습니다.",
    },
];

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
    solution(brown: usize, yellow: usize) -> [usize; 2];
    approaches: [quadratic_formula, try_each_height];
    size: brown / 2 - 2, in 2..=2498;
    shapes: [square, one_row];
}
