//! # Seesaw
//!
//! Each side of a seesaw has seats 2, 3 and 4 metres from the middle. Two people
//! balance if they can sit so that weight times distance is the same for both.
//! Return how many pairs of the people in `weights` balance.

pub mod cases;

use std::collections::HashMap;

/// Try every two people on every two seats.
///
/// O(n²) time, O(1) space.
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

/// Count the people of each weight, and multiply the counts of weights that balance.
///
/// There may be 100,000 people, but there are only 901 weights. c people of one
/// weight make c (c - 1) / 2 pairs. Otherwise the lighter sits farther out, and the
/// partner weighs 3/2, 4/2 or 4/3 as much, if that is a whole number. Looking only
/// for heavier partners counts each pair once.
///
/// O(n) time, O(1) space.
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
