//! The rules of the input, and the inputs that solutions are tried on.

use super::{leaving_times, second_by_second};
use crate::prelude::*;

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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "1, 2, [2, 2]",
            about: pick(
                "The second truck drives on in the very second in which the first is off.",
                "첫 트럭이 내려오는 바로 그 시각에 둘째 트럭이 다리에 오릅니다.",
            ),
        },
        Trap {
            input: "3, 3, [1, 2, 1, 2]",
            about: pick(
                "A truck waits only until there is room, and not until the bridge is empty.",
                "트럭은 다리가 빌 때까지가 아니라 무게에 여유가 생길 때까지만 기다립니다.",
            ),
        },
        Trap {
            input: "1, 3, [1, 1, 1, 1]",
            about: pick(
                "The bridge is short, so trucks are off before their weight is in the way.",
                "다리가 짧아서 무게 제한에 걸리기 전에 트럭이 먼저 내려옵니다.",
            ),
        },
    ]
}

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
    number: 42583;
    title: "다리를 지나는 트럭";
    level: 2;
    solution(bridge_length: usize, weight: usize, truck_weights: Vec<usize>) -> usize;
    approaches: [second_by_second if bridge_length * truck_weights.len() <= 1_000_000, leaving_times];
    exam_exponent: Some(1);
    size: truck_weights.len(), in 1..=10_000;
    shapes: [crowded, one_at_a_time];
    timed_up_to: 200;
}
