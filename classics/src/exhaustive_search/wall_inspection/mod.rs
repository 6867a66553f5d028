//! # Wall inspection
//!
//! A round wall is `n` metres long, and has weak points at the positions `weak`, in rising
//! order. Friend i can walk `dist[i]` metres along it, from any place and in either
//! direction, and inspects every point on the way, both ends included. Return the fewest
//! friends who can inspect all the weak points, or -1 if even all of them cannot.
//!
//! ## Hints
//!
//! 1. There are at most 15 weak points and 8 friends. If the wall were straight and the
//!    friends had to go in a given order, where would each one start?
//!
//! 2. At the first point not yet inspected. So cut the circle at each weak point in turn,
//!    add `n` to the positions that come round again, and try every order of the friends.
//!
//! ## Which to use
//!
//! Write `every-cut-and-order`. `inspected-sets` is usually quicker, and suits those who are
//! at home with bit masks.

pub mod cases;

use std::collections::HashSet;

/// Send the longest walkers first, and list every set of points that they can inspect.
///
/// A longer walker can stand in for a shorter, so the best team is always the longest few.
/// Each may start at any weak point, and a set of points is a bit mask.
///
/// O(2ʷ wf) time, O(2ʷ) space, where w is the number of weak points and f that of friends.
fn inspected_sets(n: usize, weak: &[usize], dist: &[usize]) -> Option<usize> {
    let mut walks = dist.to_vec();
    walks.sort_unstable();
    let mut sets = HashSet::from([0_usize]);
    for (sent, &walk) in walks.iter().rev().enumerate() {
        let arc_from = |start: &usize| {
            let passed = (0..weak.len()).filter(|&point| (weak[point] + n - start) % n <= walk);
            passed.map(|point| 1 << point).sum()
        };
        let arcs: Vec<usize> = weak.iter().map(arc_from).collect();
        sets = sets
            .iter()
            .flat_map(|set| arcs.iter().map(move |arc| set | arc))
            .collect();
        if sets.contains(&((1 << weak.len()) - 1)) {
            return Some(sent + 1);
        }
    }
    None
}

/// Cut the circle at each weak point, and send the friends along it in every order.
///
/// An arc is the same whichever way it is walked, so all can go clockwise. On a straight
/// wall, the next friend loses nothing by starting at the first point that is left.
///
/// O(w² f!) time, O(w + f) space, where w is the number of weak points and f that of friends.
fn every_cut_and_order(n: usize, weak: &[usize], dist: &[usize]) -> Option<usize> {
    let second_lap = weak.iter().map(|point| point + n);
    let two_laps: Vec<usize> = weak.iter().copied().chain(second_lap).collect();
    two_laps
        .windows(weak.len())
        .take(weak.len())
        .filter_map(|points| fewest_friends(points, &mut dist.to_vec()))
        .min()
}

fn fewest_friends(points: &[usize], walks: &mut [usize]) -> Option<usize> {
    let Some(start) = points.first() else {
        return Some(0);
    };
    let friends = 0..walks.len();
    let with_next = |friend| {
        // The friend who goes is swapped to the front, so the others are `walks[1..]`.
        walks.swap(0, friend);
        let inspected = points
            .iter()
            .take_while(|&&point| point <= start + walks[0])
            .count();
        let others = fewest_friends(&points[inspected..], &mut walks[1..]);
        walks.swap(0, friend);
        Some(1 + others?)
    };
    friends.filter_map(with_next).min()
}
