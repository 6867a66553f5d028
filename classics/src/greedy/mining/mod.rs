//! # Mining
//!
//! `picks` is how many diamond, iron and stone pickaxes you have. You dig `minerals` in
//! order. Choose any pickaxe, dig the next five with it, and throw it away; stop when the
//! minerals or the pickaxes run out. A mineral costs 1 fatigue, except that `diamond`
//! costs 5 with an iron pickaxe and 25 with a stone one, and `iron` costs 5 with a stone
//! one. Return the least total fatigue.
//!
//! ## Hints
//!
//! 1. With at most 50 minerals, you choose at most ten times. Do your choices change which
//!    minerals are dug, or which of them share a pickaxe?
//!
//! 2. They do not. Drop the minerals that are out of reach, and cut the rest into fives. Sort
//!    those by diamonds and then by iron, and give the best pickaxes to the hardest.
//!
//! ## Which to use
//!
//! `hardest-first` is short and quick. `every-order` has at most 3¹⁰ orders to try, so it
//! is accepted too, and is the safer one if you doubt your sort key.

pub mod cases;

/// Try each kind of pickaxe on the next five minerals, and keep the best.
///
/// O(3ⁿ) time, O(n) space, where n is the number of groups of five.
fn every_order(picks: &[usize; 3], minerals: &[String]) -> usize {
    if minerals.is_empty() {
        return 0;
    }
    let (group, rest) = minerals.split_at(minerals.len().min(5));
    let starting_with = |pick: usize| {
        let fatigue = |mineral: &String| match (pick, mineral.as_str()) {
            (2, "diamond") => 25,
            (1, "diamond") | (2, "iron") => 5,
            _ => 1,
        };
        let mut left = *picks;
        left[pick] -= 1;
        group.iter().map(fatigue).sum::<usize>() + every_order(&left, rest)
    };
    let usable = (0..3).filter(|&pick| picks[pick] > 0);
    usable.map(starting_with).min().unwrap_or(0)
}

/// Give the best pickaxes to the groups with the most diamonds, and then the most iron.
///
/// On a group with d diamonds and i iron, an iron pickaxe saves 20d + 4i over a stone one,
/// and a diamond pickaxe 4d more. As i is at most 5, neither saving ever rises along this
/// order, so no swap of two pickaxes can help.
///
/// O(n log n) time, O(n) space, where n is the number of groups of five.
fn hardest_first(picks: &[usize; 3], minerals: &[String]) -> usize {
    // A row for each pickaxe and a column for each mineral: diamond, iron, stone.
    const FATIGUE: [[usize; 3]; 3] = [[1, 1, 1], [5, 1, 1], [25, 5, 1]];
    let counts = |group: &[String]| {
        ["diamond", "iron", "stone"]
            .map(|kind| group.iter().filter(|&mineral| mineral == kind).count())
    };
    let within_reach = minerals.chunks(5).take(picks.iter().sum());
    let mut groups: Vec<[usize; 3]> = within_reach.map(counts).collect();
    groups.sort_unstable();
    let best_first = (0..3).flat_map(|pick| vec![FATIGUE[pick]; picks[pick]]);
    let mut fatigue = 0;
    for ([diamonds, iron, stones], costs) in groups.into_iter().rev().zip(best_first) {
        fatigue += diamonds * costs[0] + iron * costs[1] + stones * costs[2];
    }
    fatigue
}
