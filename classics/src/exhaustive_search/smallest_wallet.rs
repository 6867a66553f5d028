//! # 86491 · 최소직사각형 · level 1
//!
//! Each row of `sizes` is a card's width and height. A card may be turned on its
//! side. Return the least area of a rectangular wallet into which each card fits.
//!
//! `sizes`의 각 행은 명함의 가로와 세로 길이이고, 명함은 눕혀서 넣어도 됩니다. 어느 명함이든
//! 들어가는 직사각형 지갑의 최소 넓이를 구합니다.

use crate::prelude::*;

/// Try both ways round for every card.
///
/// O(2ⁿ · n) time, O(1) space.
fn every_turning(sizes: &[[usize; 2]]) -> usize {
    let mut least = usize::MAX;
    for turned in 0..1_usize << sizes.len() {
        let (mut width, mut height) = (0, 0);
        for (card, sides) in sizes.iter().enumerate() {
            let across = turned >> card & 1;
            width = width.max(sides[across]);
            height = height.max(sides[1 - across]);
        }
        least = least.min(width * height);
    }
    least
}

/// Lay every card with its long side across.
///
/// One side of the wallet must be as long as the longest side of any card. Every
/// other long side fits along it for free, which leaves only short sides to decide
/// the wallet's other side.
///
/// O(n) time, O(1) space.
fn long_side_across(sizes: &[[usize; 2]]) -> usize {
    let (mut long, mut short) = (0, 0);
    for &[width, height] in sizes {
        long = long.max(width.max(height));
        short = short.max(width.min(height));
    }
    long * short
}

fn rules(check: &mut Rules, sizes: &[[usize; 2]]) {
    check.length("sizes", sizes.len(), 1..=10_000);
    check.each("sizes[i][j]", sizes.iter().flatten(), 1..=1000);
}

const EXAMPLES: &[Example] = &[
    ("[[60, 50], [30, 70], [60, 30], [80, 40]]", "4000"),
    ("[[10, 7], [12, 3], [8, 15], [14, 7], [5, 15]]", "120"),
    ("[[14, 4], [19, 6], [6, 16], [18, 7], [7, 11]]", "133"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[[1, 5], [3, 3]]",
        english: "The wallet's two sides come from different cards, and one of them is square.",
        korean: "지갑의 두 변이 서로 다른 명함에서 정해지고, 그중 하나는 정사각형입니다.",
    },
    Trap {
        input: "[[10, 2], [3, 4]]",
        english: "The first card has sides of 10 and 2, whose order as text is not their order as numbers.",
        korean: "첫 명함의 두 변 10과 2는 문자열로 비교할 때와 수로 비교할 때 순서가 다릅니다.",
    },
    Trap {
        input: "[[1, 1], [1000, 1000]]",
        english: "The smallest card and the largest come together, and the answer is the largest there can be.",
        korean: "가장 작은 명함과 가장 큰 명함이 함께 있고, 답은 나올 수 있는 최댓값입니다.",
    },
];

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
    solution(sizes: Vec<[usize; 2]>) -> usize;
    approaches: [every_turning if sizes.len() <= 12, long_side_across];
    size: sizes.len(), in 1..=10_000;
    shapes: [strips];
}
