//! # Deliver and collect
//!
//! `n` houses stand in a row, at distances 1 to `n` from a depot. The house at distance
//! i + 1 is to get `deliveries[i]` boxes from the depot, and to send `pickups[i]` empty
//! ones back. One lorry holds `cap` boxes of either kind, and may serve a house over several
//! visits. Return the least distance in which it does all this, from the depot and back.
//!
//! ## Hints
//!
//! 1. With 100,000 houses and up to five million trips, you cannot go along the street for
//!    each trip. How often must the lorry drive the stretch just before the last house?
//!
//! 2. Every box for a house or one beyond it crosses the stretch before that house, `cap` at
//!    a time, and deliveries and pickups cross in opposite directions. Keep a running total of
//!    each from the far end, and see which needs more trips.
//!
//! ## Which to use
//!
//! Write `count-the-crossings`, which is one short loop. `trip-by-trip` is the plan
//! itself and is accepted too, but it takes a step for every trip.

pub mod cases;

/// On each trip, deliver the farthest boxes and collect the farthest ones.
///
/// The lorry empties on the way out and fills on the way back, so it has room for
/// `cap` of each kind.
///
/// O(n + t) time, O(n) space, where t is the number of trips.
fn trip_by_trip(cap: usize, _n: usize, deliveries: &[usize], pickups: &[usize]) -> u64 {
    let (mut deliveries, mut pickups) = (deliveries.to_vec(), pickups.to_vec());
    let mut distance = 0;
    while !deliveries.is_empty() || !pickups.is_empty() {
        let farthest = serve(&mut deliveries, cap).max(serve(&mut pickups, cap));
        distance += 2 * farthest as u64;
    }
    distance
}

/// Takes up to `room` boxes off the far end. Gives the distance of the farthest, or 0.
fn serve(boxes: &mut Vec<usize>, mut room: usize) -> usize {
    while boxes.last() == Some(&0) {
        boxes.pop();
    }
    let farthest = boxes.len();
    while let Some(waiting) = boxes.pop() {
        if waiting > room {
            boxes.push(waiting - room);
            break;
        }
        room -= waiting;
    }
    farthest
}

/// For each stretch of the street, count the trips that the boxes beyond it need.
///
/// No plan can cross a stretch less often. Serving the farthest boxes first crosses it
/// exactly that often, since no trip passes it once the houses beyond are done.
///
/// O(n) time, O(1) space, where n is the number of houses.
fn count_the_crossings(cap: usize, n: usize, deliveries: &[usize], pickups: &[usize]) -> u64 {
    let (mut outward, mut homeward) = (0, 0);
    let mut distance = 0;
    for house in (0..n).rev() {
        outward += deliveries[house];
        homeward += pickups[house];
        distance += 2 * outward.max(homeward).div_ceil(cap) as u64;
    }
    distance
}
