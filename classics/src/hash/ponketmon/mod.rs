//! # Ponketmon
//!
//! `nums` holds the kind of each creature in a lab, and you may take half of the
//! creatures. Return the most kinds that you can end up with.
//!
//! ## Hints
//!
//! 1. There can be 10,000 creatures, which rules out trying every half. What do you gain by
//!    taking a creature of a kind that you already have?
//!
//! 2. Take one of each kind, until either the kinds or the picks run out. So only the
//!    number of kinds matters, and a set counts those.
//!
//! ## Which to use
//!
//! Write `set-of-kinds`. `every-half` can take only about twenty creatures, and is there to
//! check the formula.

pub mod cases;

use std::collections::HashSet;

/// Try every half, and count the kinds in it.
///
/// O(2ⁿ · n log n) time, O(n) space, where n is the number of creatures.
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
/// A second creature of a kind adds nothing, so the answer depends only on how many kinds
/// and how many picks there are. A set counts the kinds.
///
/// O(n) time, O(n) space, where n is the number of creatures.
fn set_of_kinds(nums: &[usize]) -> usize {
    let kinds: HashSet<_> = nums.iter().collect();
    kinds.len().min(nums.len() / 2)
}
