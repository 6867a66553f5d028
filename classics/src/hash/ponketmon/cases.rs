//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_half, set_of_kinds};
use crate::prelude::*;

fn rules(check: &mut Rules, nums: &[usize]) {
    check.length("nums", nums.len(), 1..=10_000);
    check.promise(
        pick("the length of nums is even", "nums의 길이는 짝수입니다"),
        || nums.len().is_multiple_of(2),
    );
    check.each("nums[i]", nums, 1..=200_000);
}

const EXAMPLES: &[Example] = &[
    ("[3, 1, 2, 3]", "2"),
    ("[3, 3, 3, 2, 2, 4]", "3"),
    ("[3, 3, 3, 2, 2, 2]", "2"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 2, 1, 2, 1, 2]",
            about: pick(
                "Creatures of one kind need not stand next to each other.",
                "같은 종류의 폰켓몬이 서로 이웃해 있지 않을 수도 있습니다.",
            ),
        },
        Trap {
            input: "[200000, 200000, 200000, 200000]",
            about: pick(
                "The kind is the highest allowed, which is past the end of a short table and too large for Java's `==` on `Integer`.",
                "종류 번호가 최댓값이어서 배열이 작으면 범위를 벗어나고, Java의 `Integer`는 `==`로 비교할 수 없습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 200_000);
    let count = rng.usize(1..=n);
    let kinds = rng.list(count, 1..=highest);
    (0..n.next_multiple_of(2))
        .map(|_| rng.one_of(&kinds))
        .collect()
}

/// Every creature is of a new kind, so a list of the kinds seen keeps growing.
fn all_different(n: usize, rng: &mut Rng) -> Input {
    rng.distinct(n.next_multiple_of(2), 1..=200_000)
}

classic! {
    number: 1845;
    title: "폰켓몬";
    level: 1;
    solution(nums: Vec<usize>) -> usize;
    approaches: [every_half if nums.len() <= 10, set_of_kinds];
    exam_exponent: Some(1);
    size: nums.len(), in 2..=10_000;
    shapes: [all_different];
}
