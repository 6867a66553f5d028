//! # Spicier
//!
//! `scoville` holds how hot each dish is. While some dish is below `K`, the two
//! mildest are mixed into one, as hot as the milder plus twice the other. Return
//! how many mixes it takes until every dish is at least `K`, or -1 if that never
//! happens.
//!
//! ## Hints
//!
//! 1. There can be a million dishes and nearly as many mixes, so you cannot sort after each
//!    mix. For one mix, how much of the dishes' order do you really need to know?
//!
//! 2. Only the two mildest matter. A priority queue (a min-heap) gives up its smallest, and
//!    takes a new value, in O(log n) each.
//!
//! ## Which to use
//!
//! Write `min-heap`. In JavaScript, which has no heap of its own, `two-queues` is less to
//! type, but rests on the mixes never getting milder. `sort-each-time` can take only some
//! thousands of dishes.

pub mod cases;

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

/// Sort the dishes anew before each mix.
///
/// O(n² log n) time, O(n) space, where n is the number of dishes.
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

/// Sort once, and keep the mixes in a second queue.
///
/// Each mix is made of dishes at least as hot as those of the mix before, so the second
/// queue is sorted by itself. The mildest dish is then at the front of one of the two.
///
/// O(n log n) time, O(n) space, where n is the number of dishes.
fn two_queues(scoville: &[usize], k: usize) -> Option<usize> {
    let mut sorted = scoville.to_vec();
    sorted.sort_unstable();
    let (mut unmixed, mut mixed) = (VecDeque::from(sorted), VecDeque::new());
    let mut count = 0;
    loop {
        let mildest = take_mildest(&mut unmixed, &mut mixed)?;
        if mildest >= k {
            return Some(count);
        }
        let second = take_mildest(&mut unmixed, &mut mixed)?;
        mixed.push_back(mildest + 2 * second);
        count += 1;
    }
}

fn take_mildest(unmixed: &mut VecDeque<usize>, mixed: &mut VecDeque<usize>) -> Option<usize> {
    match (unmixed.front(), mixed.front()) {
        (Some(dish), Some(mix)) if dish <= mix => unmixed.pop_front(),
        (_, Some(_)) => mixed.pop_front(),
        (_, None) => unmixed.pop_front(),
    }
}

/// Keep the dishes in a heap, which gives up its mildest in O(log n).
///
/// A mix needs only the two mildest, so sorting all the others is wasted. A mix can
/// come to several times `K`, which is too much for a 32-bit `int`.
///
/// O(n log n) time, O(n) space, where n is the number of dishes.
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
