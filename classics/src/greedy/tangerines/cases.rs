//! The rules of the input, and the inputs that solutions are tried on.

use super::{commonest_first, every_choice};
use crate::prelude::*;

fn rules(check: &mut Rules, k: usize, tangerine: &[usize]) {
    check.length("tangerine", tangerine.len(), 1..=100_000);
    check.value("k", k, up_to("tangerine.length", 1..=tangerine.len()));
    check.each("tangerine[i]", tangerine, 1..=10_000_000);
}

const EXAMPLES: &[Example] = &[
    ("6, [1, 3, 2, 5, 4, 5, 2, 3]", "3"),
    ("4, [1, 3, 2, 5, 4, 5, 2, 3]", "2"),
    ("2, [1, 1, 1, 1, 2, 2, 2, 3]", "1"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "2, [1, 2]",
            about: pick(
                "Every tangerine is taken, so the box is full only after the last size.",
                "귤을 모두 담아야 하므로 마지막 크기까지 담은 뒤에야 상자가 찹니다.",
            ),
        },
        Trap {
            input: "10, [1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]",
            about: pick(
                "The counts are 2 and 10, which fall into the wrong order if they are sorted as text.",
                "개수가 2와 10이어서 문자열로 정렬하면 순서가 틀립니다.",
            ),
        },
        Trap {
            input: "2, [10000000, 1, 10000000]",
            about: pick(
                "A size can be far larger than the number of tangerines.",
                "귤의 크기는 귤의 개수보다 훨씬 클 수 있습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Some accepted files make an array as long as the largest size, on every call.
    let largest = rng.ceiling(n, 1000 + n);
    let size = |_| rng.usize(1..=largest).min(rng.usize(1..=largest));
    let tangerine = (0..n).map(size).collect();
    (rng.usize(1..=n), tangerine)
}

/// As many sizes as tangerines, and all are taken.
fn all_different(n: usize, rng: &mut Rng) -> Input {
    (n, rng.distinct(n, 1..=100 * n))
}

/// One size has the largest count that there can be.
fn all_alike(n: usize, _: &mut Rng) -> Input {
    (n, vec![n; n])
}

classic! {
    number: 138_476;
    title: "귤 고르기";
    level: 2;
    solution(k: usize, tangerine: Vec<usize>) -> usize;
    approaches: [every_choice if tangerine.len() <= 10, commonest_first];
    exam_exponent: Some(1);
    size: tangerine.len(), in 1..=100_000;
    shapes: [all_different, all_alike];
}
