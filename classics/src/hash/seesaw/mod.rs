//! # Seesaw
//!
//! Each side of a seesaw has seats 2, 3 and 4 metres from the middle. Two people
//! balance if they can sit so that weight times distance is the same for both.
//! Return how many pairs of the people in `weights` balance.
//!
//! ## Hints
//!
//! 1. 100,000 people make five billion pairs, too many to try. What can the partner of
//!    someone who weighs 180 weigh?
//!
//! 2. A partner who is no lighter weighs 1, 3/2, 2 or 4/3 times as much. Count the people
//!    of each weight, and multiply the counts of weights that balance.
//!
//! ## Which to use
//!
//! Write `count-weights`. `sort-and-look-back` is also fast enough, and needs no formula
//! for equal weights. `every-pair` is too slow.

pub mod cases;

use std::collections::HashMap;

/// Try every two people on every two seats.
///
/// O(n²) time, O(1) space, where n is the number of people.
fn every_pair(weights: &[usize]) -> u64 {
    let seats = [2, 3, 4];
    let mut pairs = 0;
    for (index, a) in weights.iter().enumerate() {
        for b in &weights[..index] {
            if seats
                .iter()
                .any(|left| seats.iter().any(|right| a * left == b * right))
            {
                pairs += 1;
            }
        }
    }
    pairs
}

/// Take people from the lightest up, and count each one's partners among those before.
///
/// Those before are no heavier, so a partner weighs 1, 2/3, 2/4 or 3/4 as much. A pair
/// is counted once, when its second person comes.
///
/// O(n log n) time, O(n) space, where n is the number of people.
fn sort_and_look_back(weights: &[usize]) -> u64 {
    let mut sorted = weights.to_vec();
    sorted.sort_unstable();
    let mut seen: HashMap<usize, u64> = HashMap::new();
    let mut pairs = 0;
    for weight in sorted {
        for (near, far) in [(2, 2), (2, 3), (2, 4), (3, 4)] {
            if weight * near % far == 0 {
                pairs += seen.get(&(weight * near / far)).unwrap_or(&0);
            }
        }
        *seen.entry(weight).or_default() += 1;
    }
    pairs
}

/// Count the people of each weight, and multiply the counts of weights that balance.
///
/// There may be 100,000 people, but there are only 901 weights. Among c people of one
/// weight there are c (c - 1) / 2 pairs. Of two different weights the lighter sits
/// farther out, and the partner weighs 3/2, 4/2 or 4/3 as much, if that is a whole
/// number. Looking only for heavier partners counts each pair once.
///
/// O(n) time, O(1) space, where n is the number of people.
fn count_weights(weights: &[usize]) -> u64 {
    let mut counts: HashMap<usize, u64> = HashMap::new();
    for &weight in weights {
        *counts.entry(weight).or_default() += 1;
    }
    let mut pairs = 0;
    for (weight, count) in &counts {
        pairs += count * (count - 1) / 2;
        for (far, near) in [(3, 2), (4, 2), (4, 3)] {
            if weight * far % near == 0 {
                pairs += count * counts.get(&(weight * far / near)).unwrap_or(&0);
            }
        }
    }
    pairs
}
