//! # 138476 · 귤 고르기 · level 2
//!
//! `tangerine` holds the size of each tangerine. Choose `k` of them, and return the
//! fewest different sizes that they can have.
//!
//! `tangerine`은 각 귤의 크기입니다. 귤 `k`개를 고를 때 크기 종류 수의 최솟값을
//! 구합니다.

use std::collections::{HashMap, HashSet};

use crate::prelude::*;

/// Try every choice of `k` tangerines.
///
/// O(2ⁿ n) time, O(n) space.
fn every_choice(k: usize, tangerine: &[usize]) -> usize {
    let mut fewest = k;
    // Bit i of `choice` says whether tangerine i is taken.
    for choice in 0..1_usize << tangerine.len() {
        let taken = (0..tangerine.len()).filter(|index| choice >> index & 1 == 1);
        if taken.clone().count() == k {
            let sizes: HashSet<usize> = taken.map(|index| tangerine[index]).collect();
            fewest = fewest.min(sizes.len());
        }
    }
    fewest
}

/// Take whole sizes, the commonest first, until there are enough.
///
/// Once a size is in the box, more of it cost nothing. Swapping a chosen size for a
/// commoner one never leaves fewer tangerines, so the commonest are best.
///
/// O(n log n) time, O(n) space.
fn commonest_first(k: usize, tangerine: &[usize]) -> usize {
    let mut counts: HashMap<usize, usize> = HashMap::new();
    for &size in tangerine {
        *counts.entry(size).or_default() += 1;
    }
    let mut counts: Vec<usize> = counts.into_values().collect();
    counts.sort_unstable_by(|a, b| b.cmp(a));
    let (mut taken, mut sizes) = (0, 0);
    while taken < k {
        taken += counts[sizes];
        sizes += 1;
    }
    sizes
}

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

const TRAPS: &[Trap] = &[
    Trap {
        input: "2, [1, 2]",
        english: "Every tangerine is taken, so the box is full only after the last size.",
        korean: "귤을 모두 담아야 하므로 마지막 크기까지 담은 뒤에야 상자가 찹니다.",
    },
    Trap {
        input: "10, [1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]",
        english: "The counts are 2 and 10, which fall into the wrong order if they are sorted as text.",
        korean: "개수가 2와 10이어서 문자열로 정렬하면 순서가 틀립니다.",
    },
    Trap {
        input: "2, [10000000, 1, 10000000]",
        english: "A size can be far larger than the number of tangerines.",
        korean: "귤의 크기는 귤의 개수보다 훨씬 클 수 있습니다.",
    },
];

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
    solution(k: usize, tangerine: Vec<usize>) -> usize;
    approaches: [every_choice if tangerine.len() <= 10, commonest_first];
    size: tangerine.len(), in 1..=100_000;
    shapes: [all_different, all_alike];
}
