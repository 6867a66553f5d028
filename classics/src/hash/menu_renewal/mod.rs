//! # Menu renewal
//!
//! Each of `orders` is one guest's dishes, as different capital letters in any order. For
//! each size in `course`, take the sets of that many dishes that the most guests ordered
//! together, provided that at least two did. Write each set in alphabetical order, and
//! return them all, sorted.
//!
//! ## Hints
//!
//! 1. There are over five million sets of 10 out of 26 dishes, but only 20 guests, with at
//!    most 10 dishes each. Which sets are worth counting at all?
//!
//! 2. Only those within some order, which has at most 1,024 subsets. Sort each order, so
//!    that a set has one spelling, and count its combinations in a hash map.
//!
//! ## Which to use
//!
//! Write `count-combinations`. `shared-by-two` needs no map, but is harder to get right.

pub mod cases;

use std::collections::{BTreeSet, HashMap};

/// Take as candidates the sets that two guests share, and count each one's guests.
///
/// A set of dishes is a bit mask, with bit 0 for `A`, so the order of letters is no concern.
///
/// O(n³ 2ᵈ) time, O(n 2ᵈ) space, where n is the number of orders and d their length.
fn shared_by_two(orders: &[String], course: &[usize]) -> Vec<String> {
    let mask_of = |order: &String| order.bytes().map(|dish| 1 << (dish - b'A')).sum();
    let masks: Vec<u32> = orders.iter().map(mask_of).collect();
    let mut candidates = BTreeSet::new();
    for (guest, first) in masks.iter().enumerate() {
        for second in &masks[..guest] {
            let shared = first & second;
            let mut set = shared;
            while set != 0 {
                candidates.insert(set);
                // The next smaller subset of `shared`.
                set = (set - 1) & shared;
            }
        }
    }
    let guests = |set: u32| masks.iter().filter(|&mask| mask & set == set).count();
    let mut menus = Vec::new();
    for &size in course {
        let sets = candidates
            .iter()
            .filter(|set| set.count_ones() as usize == size);
        let most = sets.clone().map(|&set| guests(set)).max();
        for set in sets.filter(|&&set| Some(guests(set)) == most) {
            let dishes = ('A'..='Z')
                .enumerate()
                .filter(|(bit, _)| set >> bit & 1 == 1);
            menus.push(dishes.map(|(_, dish)| dish).collect());
        }
    }
    menus.sort();
    menus
}

/// Count the combinations of each sorted order in a hash map, and keep the commonest.
///
/// An order has no dish twice, so it yields each of its sets once, and a set's count is
/// the number of its guests.
///
/// O(nd² 2ᵈ) time, O(nd 2ᵈ) space, where n is the number of orders and d their length.
fn count_combinations(orders: &[String], course: &[usize]) -> Vec<String> {
    let mut menus = Vec::new();
    for &size in course {
        let mut guests = HashMap::new();
        for order in orders {
            let mut dishes: Vec<char> = order.chars().collect();
            dishes.sort_unstable();
            count(&dishes, size, &mut String::new(), &mut guests);
        }
        // Starting from 2 leaves out what only one guest ordered.
        let most = guests.values().copied().fold(2, usize::max);
        guests.retain(|_, times| *times == most);
        menus.extend(guests.into_keys());
    }
    menus.sort();
    menus
}

/// Counts each way to fill `menu` up to `size` from `dishes`.
fn count(dishes: &[char], size: usize, menu: &mut String, guests: &mut HashMap<String, usize>) {
    if menu.len() == size {
        *guests.entry(menu.clone()).or_default() += 1;
        return;
    }
    for (place, &dish) in dishes.iter().enumerate() {
        menu.push(dish);
        count(&dishes[place + 1..], size, menu, guests);
        menu.pop();
    }
}
