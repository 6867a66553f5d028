//! # Dungeons
//!
//! A player has `k` energy. Each row of `dungeons` is the energy that one needs to
//! enter a dungeon, and the energy that it then uses up. Each can be entered once,
//! in any order. Return the most dungeons that the player can get through.

pub mod cases;

use std::cmp::Reverse;

/// Try every set of dungeons, each in the one order that is best for it.
///
/// A dungeon demands that `need - cost` is still left *after* it. Energy only
/// falls, so the higher that demand, the earlier the dungeon should come.
///
/// O(2ⁿ · n) time, O(n) space.
fn every_set_in_order(k: usize, dungeons: &[[usize; 2]]) -> usize {
    let mut sorted = dungeons.to_vec();
    sorted.sort_by_key(|[need, cost]| Reverse(need - cost));
    let mut most = 0;
    for chosen in 0..1_usize << sorted.len() {
        let (mut energy, mut entered) = (k, 0);
        for (dungeon, &[need, cost]) in sorted.iter().enumerate() {
            if chosen >> dungeon & 1 == 1 && energy >= need {
                energy -= cost;
                entered += 1;
            }
        }
        most = most.max(entered);
    }
    most
}

/// Enter each dungeon that is open, and go on from there with the rest.
///
/// Eight dungeons have only 40,320 orders, so there is no need to find a rule for
/// the best. Sorting by need or by cost alone is no such rule.
///
/// O(n!) time, O(n²) space.
fn backtracking(k: usize, dungeons: &[[usize; 2]]) -> usize {
    let mut most = 0;
    for (next, &[need, cost]) in dungeons.iter().enumerate() {
        if k >= need {
            let mut rest = dungeons.to_vec();
            rest.remove(next);
            most = most.max(1 + backtracking(k - cost, &rest));
        }
    }
    most
}
