//! # Trucks on a bridge
//!
//! Trucks cross a bridge in the order of `truck_weights`. At most one drives on in
//! each second, starting with second 1, and it is off again `bridge_length` seconds
//! later. The trucks on the bridge may weigh at most `weight` together. Return the
//! second in which the last truck is off.
//!
//! ## Hints
//!
//! 1. 10,000 trucks that cross a bridge of length 10,000 one by one take a hundred million
//!    seconds. While a truck waits because of the weight, when is the next moment at which
//!    anything changes?
//!
//! 2. Trucks leave in the order in which they drove on, at a time that is known as they
//!    drive on. Keep each one's weight and leaving time in a queue, and jump the clock to
//!    when the front one leaves.
//!
//! ## Which to use
//!
//! Write `leaving-times`, which takes one step for each truck. `second-by-second` is easier
//! to think of, and will do for a short bridge, but takes a hundred million steps at the
//! limits.

pub mod cases;

use std::collections::VecDeque;

/// Move the bridge along like a belt, one place each second.
///
/// An empty place holds a truck that weighs nothing.
///
/// O(n · L) time, O(L) space, where n is the number of trucks and L is `bridge_length`.
fn second_by_second(bridge_length: usize, weight: usize, truck_weights: &[usize]) -> usize {
    let mut bridge = VecDeque::from(vec![0; bridge_length]);
    let (mut second, mut load, mut next) = (0, 0, 0);
    while next < truck_weights.len() || load > 0 {
        second += 1;
        load -= bridge.pop_front().expect("the belt keeps its length");
        match truck_weights.get(next) {
            Some(&truck) if load + truck <= weight => {
                bridge.push_back(truck);
                load += truck;
                next += 1;
            }
            _ => bridge.push_back(0),
        }
    }
    second
}

/// Keep only the trucks, each with the second in which it leaves.
///
/// While a truck waits, nothing changes until the one at the front is off. So the
/// clock can jump there. A truck is taken off the queue only when its weight is in the
/// way. It may have left long before, and then the clock must not jump back.
///
/// O(n) time, O(n) space, where n is the number of trucks.
fn leaving_times(bridge_length: usize, weight: usize, truck_weights: &[usize]) -> usize {
    let mut on_bridge: VecDeque<(usize, usize)> = VecDeque::new();
    let (mut second, mut load) = (0, 0);
    for &truck in truck_weights {
        second += 1;
        while load + truck > weight {
            let (front, leaves_at) = on_bridge
                .pop_front()
                .expect("a truck alone is light enough");
            load -= front;
            second = second.max(leaves_at);
        }
        on_bridge.push_back((truck, second + bridge_length));
        load += truck;
    }
    second + bridge_length
}
