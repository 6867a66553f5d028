//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_turning, long_side_across};
use crate::prelude::*;

fn rules(check: &mut Rules, sizes: &[[usize; 2]]) {
    check.length("sizes", sizes.len(), 1..=10_000);
    check.each("sizes[i][j]", sizes.iter().flatten(), 1..=1000);
}

const EXAMPLES: &[Example] = &[
    ("[[60, 50], [30, 70], [60, 30], [80, 40]]", "4000"),
    ("[[10, 7], [12, 3], [8, 15], [14, 7], [5, 15]]", "120"),
    ("[[14, 4], [19, 6], [6, 16], [18, 7], [7, 11]]", "133"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[1, 5], [3, 3]]",
            about: pick(
                "The wallet's two sides come from different cards, and one of them is square.",
                "지갑의 두 변이 서로 다른 명함에서 정해지고, 그중 하나는 정사각형입니다.",
            ),
        },
        Trap {
            input: "[[10, 2], [3, 4]]",
            about: pick(
                "The first card has sides of 10 and 2, whose order as text is not their order as numbers.",
                "첫 명함의 두 변 10과 2는 문자열로 비교할 때와 수로 비교할 때 순서가 다릅니다.",
            ),
        },
        Trap {
            input: "[[1, 1], [1000, 1000]]",
            about: pick(
                "The smallest card and the largest come together, and the answer is the largest there can be.",
                "가장 작은 명함과 가장 큰 명함이 함께 있고, 답은 나올 수 있는 최댓값입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let longest = rng.ceiling(n, 1000);
    (0..n)
        .map(|_| [rng.usize(1..=longest), rng.usize(1..=longest)])
        .collect()
}

/// Narrow cards that lie either way, so that turning them matters most.
fn strips(n: usize, rng: &mut Rng) -> Input {
    let strip = |_| {
        let (long, short) = (rng.usize(500..=1000), rng.usize(1..=100));
        if rng.bool() {
            [long, short]
        } else {
            [short, long]
        }
    };
    (0..n).map(strip).collect()
}

classic! {
    number: 86491;
    title: "최소직사각형";
    level: 1;
    solution(sizes: Vec<[usize; 2]>) -> usize;
    approaches: [every_turning if sizes.len() <= 12, long_side_across];
    exam_exponent: Some(1);
    size: sizes.len(), in 1..=10_000;
    shapes: [strips];
}
