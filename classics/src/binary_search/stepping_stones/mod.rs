//! # Stepping stones
//!
//! A start is at 0 and a goal at `distance`, with `rocks` at the given places
//! between them. Remove `n` of the rocks, so that the shortest gap between the
//! start, the remaining rocks and the goal is as long as possible. Return that gap.
//!
//! ## Hints
//!
//! 1. With 50,000 rocks you cannot try every choice of rocks to remove. In the example,
//!    which rocks would you remove to leave no gap shorter than 4?
//!
//! 2. For a given gap, walk from the start and remove each rock that is too near the last
//!    one kept. A longer gap never takes fewer removals, so binary search for the longest
//!    that takes at most `n`.
//!
//! ## Which to use
//!
//! Write `search-the-answer`, the usual way to make a minimum as large as possible.
//! `every-choice` is too slow beyond about twenty rocks, and is there to check it.

pub mod cases;

/// Try every choice of rocks to keep.
///
/// Each bit of a number says whether one rock stays.
///
/// O(2^m m log m) time, O(m) space, where m is the number of rocks.
fn every_choice(distance: usize, rocks: &[usize], removals: usize) -> usize {
    let mut best = 0;
    for kept in 0..1_usize << rocks.len() {
        let chosen = (0..rocks.len()).filter(|rock| kept >> rock & 1 == 1);
        let mut places: Vec<usize> = chosen.map(|rock| rocks[rock]).collect();
        if places.len() == rocks.len() - removals {
            places.extend([0, distance]);
            places.sort_unstable();
            let gaps = places.windows(2).map(|pair| pair[1] - pair[0]);
            best = best.max(gaps.min().expect("a gap"));
        }
    }
    best
}

/// Search for the longest gap that takes no more removals than are allowed.
///
/// To test a gap, walk from the start and remove each rock that is too near the last one
/// kept, since keeping the earlier leaves more room. If the goal is too near, it is the
/// last rock kept that goes, which also counts as one. A longer gap never takes fewer
/// removals, and using up spare ones never shortens a gap.
///
/// O(m log d) time, O(m) space, where m is the number of rocks and d is `distance`.
fn search_the_answer(distance: usize, rocks: &[usize], removals: usize) -> usize {
    let mut places = rocks.to_vec();
    places.sort_unstable();
    places.push(distance);

    let (mut possible, mut too_long) = (0, distance + 1);
    while too_long - possible > 1 {
        let gap = possible.midpoint(too_long);
        let (mut last_kept, mut removed) = (0, 0);
        for &place in &places {
            if place - last_kept < gap {
                removed += 1;
            } else {
                last_kept = place;
            }
        }
        if removed <= removals {
            possible = gap;
        } else {
            too_long = gap;
        }
    }
    possible
}
