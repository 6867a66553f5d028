//! The rules of the input, and the inputs that solutions are tried on.

use super::{compare_with_previous, compare_with_top, delete_in_place};
use crate::prelude::*;

fn rules(check: &mut Rules, arr: &[usize]) {
    check.length("arr", arr.len(), 1..=1_000_000);
    check.each("arr[i]", arr, 0..=9);
}

const EXAMPLES: &[Example] = &[
    ("[1, 1, 3, 3, 0, 1, 1]", "[1, 3, 0, 1]"),
    ("[4, 4, 4, 3, 3]", "[4, 3]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[0, 1]",
            about: pick(
                "The first digit is 0, so 0 cannot stand for no digit yet.",
                "첫 숫자가 0이므로 직전 숫자의 초깃값을 0으로 두면 안 됩니다.",
            ),
        },
        Trap {
            input: "[1, 2, 1]",
            about: pick(
                "The first and last digits are equal but not neighbours, though Python's index -1 makes them so.",
                "첫 숫자와 마지막 숫자는 같아도 이웃이 아닌데, Python에서 인덱스 -1을 쓰면 이웃처럼 비교됩니다.",
            ),
        },
        Trap {
            input: "[7]",
            about: pick(
                "A single digit has no neighbour to be compared with.",
                "숫자가 하나뿐이어서 비교할 이웃이 없습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.one_of(&[1, 2, 9]);
    rng.list(n, 0..=highest)
}

/// Nearly every digit goes.
fn one_run(n: usize, _: &mut Rng) -> Input {
    vec![5; n]
}

classic! {
    number: 12906;
    title: "같은 숫자는 싫어";
    level: 1;
    has_efficiency_tests: true;
    solution(arr: Vec<usize>) -> Vec<usize>;
    approaches: [delete_in_place if arr.len() <= 10_000, compare_with_previous, compare_with_top];
    exam_exponent: Some(1);
    size: arr.len(), in 1..=1_000_000;
    shapes: [one_run];
}
