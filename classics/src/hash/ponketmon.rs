//! # 1845 · 폰켓몬 · level 1
//!
//! `nums` holds the kind of each creature in a lab, and you may take half of the
//! creatures. Return the most kinds that you can end up with.
//!
//! `nums`는 연구실에 있는 폰켓몬 각각의 종류 번호입니다. 그중 절반을 데려갈 때 가질 수
//! 있는 종류의 최대 개수를 구합니다.

use std::collections::HashSet;

use crate::prelude::*;

/// Try every half, and count the kinds in it.
///
/// O(2ⁿ · n log n) time, O(n) space.
fn every_half(nums: &[usize]) -> usize {
    let mut most = 0;
    for chosen in 0..1_usize << nums.len() {
        let places = (0..nums.len()).filter(|place| chosen >> place & 1 == 1);
        let mut kinds: Vec<usize> = places.map(|place| nums[place]).collect();
        if kinds.len() == nums.len() / 2 {
            kinds.sort_unstable();
            kinds.dedup();
            most = most.max(kinds.len());
        }
    }
    most
}

/// Take one of each kind, until either the kinds or the picks run out.
///
/// A second creature of a kind adds nothing, so which ones are taken never matters.
/// Only the number of kinds does, and a set counts those.
///
/// O(n) time, O(n) space.
fn set_of_kinds(nums: &[usize]) -> usize {
    let kinds: HashSet<_> = nums.iter().collect();
    kinds.len().min(nums.len() / 2)
}

fn rules(check: &mut Rules, nums: &[usize]) {
    check.length("nums", nums.len(), 1..=10_000);
    check.promise(
        "the length of nums is even",
        "nums의 길이는 짝수입니다",
        || nums.len().is_multiple_of(2),
    );
    check.each("nums[i]", nums, 1..=200_000);
}

const EXAMPLES: &[Example] = &[
    ("[3, 1, 2, 3]", "2"),
    ("[3, 3, 3, 2, 2, 4]", "3"),
    ("[3, 3, 3, 2, 2, 2]", "2"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[1, 2, 1, 2, 1, 2]",
        english: "Creatures of one kind need not stand next to each other.",
        korean: "같은 종류의 폰켓몬이 서로 이웃해 있지 않을 수도 있습니다.",
    },
    Trap {
        input: "[200000, 200000, 200000, 200000]",
        english: "The kind is the highest allowed, which is past the end of a short table and too large for Java's `==` on `Integer`.",
        korean: "종류 번호가 최댓값이어서 배열이 작으면 범위를 벗어나고, Java의 `Integer`는 `==`로 비교할 수 없습니다.",
    },
];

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
    solution(nums: Vec<usize>) -> usize;
    approaches: [every_half if nums.len() <= 10, set_of_kinds];
    size: nums.len(), in 2..=10_000;
    shapes: [all_different];
}
