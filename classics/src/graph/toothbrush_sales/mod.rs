//! # Toothbrush sales
//!
//! `enroll` names the members in the order they joined, and `referral[i]` is the earlier
//! member who brought in `enroll[i]`, or `-` for the head office. In sale j, `seller[j]` sells
//! `amount[j]` toothbrushes and gets 100 won for each. Whoever gets a sum passes a tenth of it,
//! rounded down, to their referrer or the head office, and keeps the rest. A referrer does the
//! same with that tenth. Return what each member keeps in all, in the order of `enroll`.
//!
//! ## Hints
//!
//! 1. With 100,000 sales and a chain of 10,000 members, taking each sale to the top is a
//!    billion steps. How many members can get anything from one sale?
//!
//! 2. Five at most, since a sale is worth at most 10,000 won and only a tenth goes on each time. Find
//!    members by name with a hash map, and stop climbing when nothing is left.
//!
//! ## Which to use
//!
//! Write `climb-until-nothing-is-left`. `all-the-way-up` is too slow at the limits, and is
//! only a check.

pub mod cases;

use std::collections::HashMap;

/// Take each sale up to the head office, searching the list for each name.
///
/// A referrer joined earlier, so one pass from the newest member meets them all in turn.
///
/// O(n · m) time, O(m) space, where n is the number of sales and m that of members.
fn all_the_way_up(
    enroll: &[String],
    referral: &[String],
    seller: &[String],
    amount: &[usize],
) -> Vec<usize> {
    let mut kept = vec![0; enroll.len()];
    for (mut name, toothbrushes) in seller.iter().zip(amount) {
        let mut won = 100 * toothbrushes;
        for member in (0..enroll.len()).rev() {
            if enroll[member] == *name {
                kept[member] += (9 * won).div_ceil(10);
                won /= 10;
                name = &referral[member];
            }
        }
    }
    kept
}

/// Pass each sale up from referrer to referrer, and stop when the share is 0.
///
/// The largest sale goes up as 10,000, 1,000, 100, 10 and 1 won, so it takes five steps however
/// long the chain is. Sales cannot be added up first, since each is rounded by itself.
///
/// O(n + m) time, O(m) space, where n is the number of sales and m that of members.
fn climb_until_nothing_is_left(
    enroll: &[String],
    referral: &[String],
    seller: &[String],
    amount: &[usize],
) -> Vec<usize> {
    let index_of: HashMap<&String, usize> = enroll.iter().zip(0..).collect();
    // `-` is no member's name, so the head office becomes `None`.
    let referrers: Vec<_> = referral.iter().map(|name| index_of.get(name)).collect();
    let mut kept = vec![0; enroll.len()];
    for (name, toothbrushes) in seller.iter().zip(amount) {
        let (mut receiver, mut won) = (index_of.get(name), 100 * toothbrushes);
        while let Some(&member) = receiver
            && won > 0
        {
            let share = won / 10;
            kept[member] += won - share;
            (receiver, won) = (referrers[member], share);
        }
    }
    kept
}
