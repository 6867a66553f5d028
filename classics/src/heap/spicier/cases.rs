//! The rules of the input, and the inputs that solutions are tried on.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{min_heap, sort_each_time, two_queues};
use crate::prelude::*;

fn rules(check: &mut Rules, scoville: &[usize], k: usize) {
    check.length("scoville", scoville.len(), 2..=1_000_000);
    check.each("scoville[i]", scoville, 0..=1_000_000);
    check.value("K", k, 0..=1_000_000_000);
}

const EXAMPLES: &[Example] = &[("[1, 2, 3, 9, 10, 12], 7", "2")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 1], 4",
            about: pick(
                "One dish is left and it is still too mild, with nothing to mix it with.",
                "하나 남은 음식이 여전히 덜 매운데 더 섞을 음식이 없습니다.",
            ),
        },
        Trap {
            input: "[1, 1], 3",
            about: pick(
                "The last possible mix reaches `K` exactly, which is enough.",
                "마지막으로 섞은 음식이 정확히 `K`가 되고, 그것으로 충분합니다.",
            ),
        },
        Trap {
            input: "[0, 0], 0",
            about: pick(
                "Every dish is hot enough from the start, so nothing is mixed.",
                "처음부터 모든 음식이 `K` 이상이므로 섞지 않습니다.",
            ),
        },
        Trap {
            input: "[9, 1, 2], 5",
            about: pick(
                "The dishes are not sorted, so the array is not yet a heap.",
                "음식이 정렬되어 있지 않으므로 배열을 그대로 힙으로 쓸 수 없습니다.",
            ),
        },
    ]
}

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
    number: 42626;
    title: "더 맵게";
    level: 2;
    has_efficiency_tests: true;
    solution(scoville: Vec<usize>, K: usize) -> Option<usize>;
    approaches: [sort_each_time if scoville.len() <= 2000, two_queues, min_heap];
    exam_exponent: Some(1);
    size: scoville.len(), in 2..=1_000_000;
    shapes: [all_mild, hottest];
    untested_by_site: K > 100_000_000 && overflows(scoville, K);
}
