//! # Spicier
//!
//! `scoville` holds how hot each dish is. While some dish is below `K`, the two
//! mildest are mixed into one, as hot as the milder plus twice the other. Return
//! how many mixes it takes until every dish is at least `K`, or -1 if that never
//! happens.

pub mod cases;

use std::{cmp::Reverse, collections::BinaryHeap};

/// Sort the dishes anew before each mix.
///
/// O(n² log n) time, O(n) space.
fn sort_each_time(scoville: &[usize], k: usize) -> Option<usize> {
    let mut dishes = scoville.to_vec();
    loop {
        dishes.sort_unstable();
        match dishes[..] {
            [mildest, ..] if mildest >= k => return Some(scoville.len() - dishes.len()),
            [mildest, second, ..] => {
                dishes.remove(0);
                dishes[0] = mildest + 2 * second;
            }
            _ => return None,
        }
    }
}

/// Keep the dishes in a heap, which gives up its mildest in O(log n).
///
/// A mix needs only the two mildest, so sorting all the others is wasted. A mix can
/// come to nearly three times `K`, which is too much for 32 bits.
///
/// O(n log n) time, O(n) space.
fn min_heap(scoville: &[usize], k: usize) -> Option<usize> {
    // Rust's heap gives its largest first, and `Reverse` turns that around.
    let mut dishes: BinaryHeap<_> = scoville.iter().copied().map(Reverse).collect();
    let mut mixes = 0;
    loop {
        let Reverse(mildest) = dishes.pop()?;
        if mildest >= k {
            return Some(mixes);
        }
        let Reverse(second) = dishes.pop()?;
        dishes.push(Reverse(mildest + 2 * second));
        mixes += 1;
    }
}
