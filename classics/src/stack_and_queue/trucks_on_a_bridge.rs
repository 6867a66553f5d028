//! # 42583 · 다리를 지나는 트럭 · level 2
//!
//! Trucks cross a bridge in the order of `truck_weights`. At most one drives on in
//! each second, starting with second 1, and it is off again `bridge_length` seconds
//! later. The trucks on the bridge may weigh at most `weight` together. Return the
//! second in which the last truck is off.
//!
//! 트럭들이 `truck_weights`의 순서대로 다리를 건넙니다. 시각 1초부터 매초 한 대씩 오를 수 있고,
//! 오른 지 `bridge_length`초 뒤에 내려옵니다. 다리 위 트럭의 무게는 합해서 `weight` 이하여야
//! 합니다. 마지막 트럭이 내려오는 시각을 구합니다.

use std::collections::VecDeque;

use crate::prelude::*;

/// Move the bridge along like a belt, one place each second.
///
/// An empty place holds a truck that weighs nothing.
///
/// O(n · bridge length) time, O(bridge length) space.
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
/// clock can jump there. That truck may have left long ago, and the clock must not
/// jump back.
///
/// O(n) time, O(n) space.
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

fn rules(check: &mut Rules, bridge_length: usize, weight: usize, truck_weights: &[usize]) {
    check.value("bridge_length", bridge_length, 1..=10_000);
    check.value("weight", weight, 1..=10_000);
    check.length("truck_weights", truck_weights.len(), 1..=10_000);
    check.each(
        "truck_weights[i]",
        truck_weights,
        up_to("weight", 1..=weight),
    );
}

const EXAMPLES: &[Example] = &[
    ("2, 10, [7, 4, 5, 6]", "8"),
    ("100, 100, [10]", "101"),
    ("100, 100, [10, 10, 10, 10, 10, 10, 10, 10, 10, 10]", "110"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "1, 2, [2, 2]",
        english: "The second truck drives on in the very second in which the first is off.",
        korean: "첫 트럭이 내려오는 바로 그 시각에 둘째 트럭이 다리에 오릅니다.",
    },
    Trap {
        input: "3, 3, [1, 2, 1, 2]",
        english: "A truck waits only until there is room, and not until the bridge is empty.",
        korean: "트럭은 다리가 빌 때까지가 아니라 무게에 여유가 생길 때까지만 기다립니다.",
    },
    Trap {
        input: "1, 3, [1, 1, 1, 1]",
        english: "The bridge is short, so trucks are off before their weight is in the way.",
        korean: "다리가 짧아서 무게 제한에 걸리기 전에 트럭이 먼저 내려옵니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let weight = rng.ceiling(n, 10_000);
    let heaviest = rng.one_of(&[weight, weight.div_ceil(2), weight.div_ceil(4)]);
    (
        rng.usize(1..=(n + 2).min(100)),
        weight,
        rng.list(n, 1..=heaviest),
    )
}

/// All the trucks are on a long bridge together, so adding up its load is slow.
fn crowded(n: usize, _: &mut Rng) -> Input {
    (n, n, vec![1; n])
}

/// The heaviest trucks cross a long bridge one by one, which takes the most seconds.
fn one_at_a_time(n: usize, _: &mut Rng) -> Input {
    (n, n, vec![n; n])
}

classic! {
    solution(bridge_length: usize, weight: usize, truck_weights: Vec<usize>) -> usize;
    approaches: [second_by_second if bridge_length * truck_weights.len() <= 1_000_000, leaving_times];
    size: truck_weights.len(), in 1..=10_000;
    shapes: [crowded, one_at_a_time];
    timed_up_to: 200;
}
