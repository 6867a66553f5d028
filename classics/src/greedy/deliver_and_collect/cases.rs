//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_the_crossings, trip_by_trip};
use crate::prelude::*;

fn rules(check: &mut Rules, cap: usize, n: usize, deliveries: &[usize], pickups: &[usize]) {
    check.value("cap", cap, 1..=50);
    check.value("n", n, 1..=100_000);
    check.promise("deliveries.length = pickups.length = n", || {
        deliveries.len() == n && pickups.len() == n
    });
    check.each("deliveries[i]", deliveries, 0..=50);
    check.each("pickups[i]", pickups, 0..=50);
}

const EXAMPLES: &[Example] = &[
    ("4, 5, [1, 0, 3, 1, 2], [0, 3, 0, 4, 0]", "16"),
    ("2, 7, [1, 0, 2, 0, 1, 0, 2], [0, 2, 0, 1, 0, 2, 0]", "30"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "2, 2, [1, 0], [1, 0]",
            about: pick(
                "The last house has nothing to get and nothing to send.",
                "마지막 집에는 배달할 상자도 수거할 상자도 없습니다.",
            ),
        },
        Trap {
            input: "2, 2, [0, 0], [0, 0]",
            about: pick(
                "There are no boxes at all, so the lorry stays at the depot.",
                "상자가 하나도 없어서 트럭이 움직이지 않습니다.",
            ),
        },
        Trap {
            input: "2, 2, [1, 0], [1, 5]",
            about: pick(
                "One house needs three trips, and the last of them has room for a nearer house's box.",
                "한 집에 세 번 가야 하고, 마지막에는 더 가까운 집의 상자도 실을 자리가 남습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let most = rng.one_of(&[1, 3, 3, 6, 50]);
    let largest_cap = rng.one_of(&[3, most, 50]);
    let cap = rng.usize(1..=largest_cap);
    let mut street = || {
        let mut boxes = rng.list(n, 0..=most);
        // A run of houses with no boxes, often at the far end.
        let start = rng.usize(0..=n);
        let end = if rng.bool() { n } else { rng.usize(start..=n) };
        if rng.bool() {
            boxes[start..end].fill(0);
        }
        boxes
    };
    (cap, n, street(), street())
}

/// The most trips and the largest answer, which is far above 32 bits.
fn one_box_a_trip(n: usize, _: &mut Rng) -> Input {
    (1, n, vec![50; n], vec![50; n])
}

/// A trip for every house, on which a search for something to collect finds nothing.
fn nothing_to_collect(n: usize, _: &mut Rng) -> Input {
    (50, n, vec![50; n], vec![0; n])
}

classic! {
    number: 150_369;
    title: "택배 배달과 수거하기";
    level: 2;
    solution(cap: usize, n: usize, deliveries: Vec<usize>, pickups: Vec<usize>) -> u64;
    approaches: [trip_by_trip if n <= 10_000, count_the_crossings];
    exam_exponent: Some(1);
    size: n, in 1..=100_000;
    shapes: [one_box_a_trip, nothing_to_collect];
    timed_up_to: 200;
}
