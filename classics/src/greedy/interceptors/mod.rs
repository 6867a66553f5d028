//! # Interceptors
//!
//! Each `[s, e]` of `targets` is a missile that spans the open interval from s to e. A shot
//! at any real x destroys every missile with s < x < e. Return the fewest shots that
//! destroy them all.
//!
//! ## Hints
//!
//! 1. There can be 500,000 missiles, which rules out comparing every pair. As you move from
//!    left to right, how long can you put off the first shot?
//!
//! 2. Until just before the earliest end, and firing earlier hits nothing more. Sort by end,
//!    and fire just before the end of each missile that the last shot missed.
//!
//! ## Which to use
//!
//! Write `sort-by-end`. `sort-by-start` is as quick, but must remember to narrow the
//! overlap. `every-shot` is only a check.

pub mod cases;

/// Try each useful shot at the first missile, and keep the best.
///
/// A shot can slide left until it is just after some missile's start, and lose no hit.
///
/// O(n!) time, O(n²) space, where n is the number of missiles.
fn every_shot(targets: &[[usize; 2]]) -> usize {
    // Here x stands for a shot at x + ½.
    let hits = |x: usize, [start, end]: [usize; 2]| start <= x && x < end;
    let firing_at = |x: usize| {
        let mut left = targets.to_vec();
        left.retain(|&target| !hits(x, target));
        1 + every_shot(&left)
    };
    let starts = targets.iter().map(|&[start, _]| start);
    starts
        .filter(|&x| hits(x, targets[0]))
        .map(firing_at)
        .min()
        .unwrap_or(0)
}

/// In order of start, gather missiles for one shot while they all still overlap.
///
/// O(n log n) time, O(n) space, where n is the number of missiles.
fn sort_by_start(targets: &[[usize; 2]]) -> usize {
    let mut targets = targets.to_vec();
    targets.sort_unstable_by_key(|&[start, _]| start);
    let (mut shots, mut overlap_end) = (0, 0);
    for [start, end] in targets {
        if start < overlap_end {
            overlap_end = overlap_end.min(end);
        } else {
            shots += 1;
            overlap_end = end;
        }
    }
    shots
}

/// In order of end, fire just before the end of each missile that is still flying.
///
/// The missiles that cause a shot do not overlap, so any plan needs a shot for each.
///
/// O(n log n) time, O(n) space, where n is the number of missiles.
fn sort_by_end(targets: &[[usize; 2]]) -> usize {
    let mut targets = targets.to_vec();
    targets.sort_unstable_by_key(|&[_, end]| end);
    let (mut shots, mut fired_before) = (0, 0);
    for [start, end] in targets {
        if start >= fired_before {
            shots += 1;
            fired_before = end;
        }
    }
    shots
}
