//! # 42626 · 더 맵게 · level 2 · efficiency tests
//!
//! `scoville` holds how hot each dish is. While some dish is below `K`, the two
//! mildest are mixed into one, as hot as the milder plus twice the other. Return
//! how many mixes it takes until every dish is at least `K`, or -1 if that never
//! happens.
//!
//! `scoville`은 각 음식의 스코빌 지수입니다. `K`보다 덜 매운 음식이 있는 동안, 가장 순한 두
//! 음식을 섞어 (가장 순한 것 + 둘째로 순한 것 × 2)만큼 매운 음식 하나로 만듭니다. 모든
//! 음식이 `K` 이상이 되기까지 섞는 횟수를 구하고, 불가능하면 -1이 답입니다.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::prelude::*;

/// Sort the dishes anew before each mix.
///
/// O(n² log n) time, O(n) space.
fn sort_each_time(scoville: &[usize], k: usize) -> Option<usize> {
    let mut dishes = scoville.to_vec();
    loop {
        dishes.sort_unstable();
        match dishes[..] {
            [mildest, ..] if mildest >= k => return Some(scoville.len() - dishes.len()),
            [mildest, second, ..] => {
                dishes.remove(0);
                dishes[0] = mildest + 2 * second;
            }
            _ => return None,
        }
    }
}

/// Keep the dishes in a heap, which gives up its mildest in O(log n).
///
/// A mix needs only the two mildest, so sorting all the others is wasted. A mix can
/// come to nearly three times `K`, which is too much for 32 bits.
///
/// O(n log n) time, O(n) space.
fn min_heap(scoville: &[usize], k: usize) -> Option<usize> {
    // Rust's heap gives its largest first, and `Reverse` turns that around.
    let mut dishes: BinaryHeap<_> = scoville.iter().copied().map(Reverse).collect();
    let mut mixes = 0;
    loop {
        let Reverse(mildest) = dishes.pop()?;
        if mildest >= k {
            return Some(mixes);
        }
        let Reverse(second) = dishes.pop()?;
        dishes.push(Reverse(mildest + 2 * second));
        mixes += 1;
    }
}

fn rules(check: &mut Rules, scoville: &[usize], k: usize) {
    check.length("scoville", scoville.len(), 2..=1_000_000);
    check.each("scoville[i]", scoville, 0..=1_000_000);
    check.value("K", k, 0..=1_000_000_000);
}

const EXAMPLES: &[Example] = &[("[1, 2, 3, 9, 10, 12], 7", "2")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[1, 1], 4",
        english: "One dish is left and it is still too mild, with nothing to mix it with.",
        korean: "하나 남은 음식이 여전히 덜 매운데 더 섞을 음식이 없습니다.",
    },
    Trap {
        input: "[1, 1], 3",
        english: "The last possible mix reaches `K` exactly, which is enough.",
        korean: "마지막으로 섞은 음식이 정확히 `K`가 되고, 그것으로 충분합니다.",
    },
    Trap {
        input: "[0, 0], 0",
        english: "Every dish is hot enough from the start, so nothing is mixed.",
        korean: "처음부터 모든 음식이 `K` 이상이므로 섞지 않습니다.",
    },
    Trap {
        input: "[9, 1, 2], 5",
        english: "The dishes are not sorted, so the array is not yet a heap.",
        korean: "음식이 정렬되어 있지 않으므로 배열을 그대로 힙으로 쓸 수 없습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let hottest = rng.ceiling(n, 1_000_000);
    let reach = hottest * rng.one_of(&[1, 3, 3 * n.min(20)]);
    (rng.list(n, 0..=hottest), rng.usize(0..=reach))
}

/// Mixes soon come near `K`, and two such dishes together pass 32 bits.
fn hottest(n: usize, _: &mut Rng) -> Input {
    (vec![1_000_000; n], 1_000_000_000)
}

/// Whether some mix is too hot for an `int`.
fn overflows(scoville: &[usize], k: usize) -> bool {
    let mut dishes: BinaryHeap<_> = scoville.iter().copied().map(Reverse).collect();
    while let (Some(Reverse(mildest)), Some(Reverse(second))) = (dishes.pop(), dishes.pop())
        && mildest < k
    {
        if i32::try_from(mildest + 2 * second).is_err() {
            return true;
        }
        dishes.push(Reverse(mildest + 2 * second));
    }
    false
}

/// Nearly every dish has to be mixed, which makes the most steps.
fn all_mild(n: usize, rng: &mut Rng) -> Input {
    (rng.list(n, 1..=100), 100_000)
}

classic! {
    solution(scoville: Vec<usize>, K: usize) -> Option<usize>;
    approaches: [sort_each_time if scoville.len() <= 2000, min_heap];
    size: scoville.len(), in 2..=1_000_000;
    shapes: [all_mild, hottest];
    untested_by_site: K > 100_000_000 && overflows(scoville, K);
}
