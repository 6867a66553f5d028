//! # Dungeons
//!
//! A player has `k` energy. Each row of `dungeons` is the energy that one needs to
//! enter a dungeon, and the energy that it then uses up. Each can be entered once,
//! in any order. Return the most dungeons that the player can get through.
//!
//! ## Hints
//!
//! 1. There are at most eight dungeons. In how many orders can they be entered, and do you
//!    really need a rule for the best?
//!
//! 2. There are only 40,320 orders, so try them all. Enter any dungeon that you have the
//!    energy for, recurse on the rest, and then undo that choice and try the next:
//!    backtracking.
//!
//! ## Which to use
//!
//! Write `backtracking`, which drops an order as soon as it is stuck. `every-order` is
//! handy in Python, which has `permutations`. `every-set-in-order` would still do for
//! twenty dungeons.

pub mod cases;

use std::cmp::Reverse;

/// Try every set of dungeons, each in the one order that is best for it.
///
/// A dungeon demands that `need - cost` is still left *after* it. Energy only
/// falls, so the higher that demand, the earlier the dungeon should come.
///
/// O(2ⁿ · n) time, O(n) space, where n is the number of dungeons.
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

/// Make every order of all the dungeons, and play each through.
///
/// The best plan is the start of some order. A dungeon that needs too much is passed over.
///
/// O(n! · n) time, O(n) space, where n is the number of dungeons.
fn every_order(k: usize, dungeons: &[[usize; 2]]) -> usize {
    best_order(k, &mut dungeons.to_vec(), 0)
}

/// The best of the orders that leave the first `fixed` dungeons where they are.
fn best_order(k: usize, order: &mut [[usize; 2]], fixed: usize) -> usize {
    if fixed == order.len() {
        let (mut energy, mut entered) = (k, 0);
        for &[need, cost] in &*order {
            if energy >= need {
                energy -= cost;
                entered += 1;
            }
        }
        return entered;
    }
    let mut most = 0;
    for next in fixed..order.len() {
        order.swap(fixed, next);
        most = most.max(best_order(k, order, fixed + 1));
        order.swap(fixed, next);
    }
    most
}

/// Enter each dungeon that is open, and go on from there with the rest.
///
/// Eight dungeons have only 40,320 orders, so there is no need to find a rule for
/// the best. Sorting by need or by cost alone is no such rule.
///
/// O(n!) time, O(n²) space, where n is the number of dungeons.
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
