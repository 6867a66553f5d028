//! # Tangerines
//!
//! `tangerine` holds the size of each tangerine. Choose `k` of them, and return the
//! fewest different sizes that they can have.
//!
//! ## Hints
//!
//! 1. With up to 100,000 tangerines, you cannot try every choice. If you could take
//!    only one size, which size would give you the most?
//!
//! 2. Only how many there are of each size matters. Count them with a hash map, and
//!    greedily take the commonest sizes until you have `k`.
//!
//! ## Which to use
//!
//! Write `commonest-first`. `every-choice` can take only about twenty tangerines, and is
//! there to check that the greedy choice is right.

pub mod cases;

use std::collections::{HashMap, HashSet};

/// Try every choice of `k` tangerines.
///
/// O(2ⁿ · n) time, O(n) space, where n is the number of tangerines.
fn every_choice(k: usize, tangerine: &[usize]) -> usize {
    let mut fewest = k;
    // Bit i of `choice` says whether tangerine i is taken.
    for choice in 0..1_usize << tangerine.len() {
        let taken = (0..tangerine.len()).filter(|index| choice >> index & 1 == 1);
        if taken.clone().count() == k {
            let sizes: HashSet<usize> = taken.map(|index| tangerine[index]).collect();
            fewest = fewest.min(sizes.len());
        }
    }
    fewest
}

/// Take whole sizes, the commonest first, until there are enough.
///
/// Once a size is in the box, more of it cost nothing. Swapping a chosen size for a
/// commoner one never leaves fewer tangerines, so the commonest are best.
///
/// O(n log n) time, O(n) space, where n is the number of tangerines.
fn commonest_first(k: usize, tangerine: &[usize]) -> usize {
    let mut counts: HashMap<usize, usize> = HashMap::new();
    for &size in tangerine {
        *counts.entry(size).or_default() += 1;
    }
    let mut counts: Vec<usize> = counts.into_values().collect();
    counts.sort_unstable_by(|a, b| b.cmp(a));
    let (mut taken, mut sizes) = (0, 0);
    while taken < k {
        taken += counts[sizes];
        sizes += 1;
    }
    sizes
}
