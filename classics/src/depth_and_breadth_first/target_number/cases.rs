//! The rules of the input, and the inputs that solutions are tried on.

use super::{depth_first, ways_per_sum};
use crate::prelude::*;

fn rules(check: &mut Rules, numbers: &[i64], target: i64) {
    check.length("numbers", numbers.len(), 2..=20);
    check.each("numbers[i]", numbers, 1..=50);
    check.value("target", target, 1..=1000);
}

const EXAMPLES: &[Example] = &[("[1, 1, 1, 1, 1], 3", "5"), ("[4, 1, 2, 1], 4", "2")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 1], 1",
            about: pick(
                "The first number alone is the target, but every number must be used.",
                "첫 수만으로 `target`이 되지만 모든 수를 다 써야 합니다.",
            ),
        },
        Trap {
            input: "[1, 2], 1",
            about: pick(
                "The only way to the target puts `-` before the first number.",
                "첫 수에 `-`를 붙여야만 `target`이 됩니다.",
            ),
        },
        Trap {
            input: "[3, 2], 1",
            about: pick(
                "The sum passes the target on its way, and comes back down.",
                "합이 도중에 `target`을 넘었다가 다시 내려옵니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.one_of(&[2, 5, 9, 50]);
    let numbers: Vec<i64> = (0..n).map(|_| rng.i64(1..=highest)).collect();
    // Most targets drawn blindly cannot be made at all.
    let made: i64 = numbers
        .iter()
        .map(|number| number * rng.one_of(&[1, -1]))
        .sum();
    let target = made.abs() + rng.one_of(&[0, 0, 0, 0, 0, 1, 2, 2 * highest]);
    (numbers, target.clamp(1, 1000))
}

/// The largest sum that there can be.
fn all_fifty(n: usize, _: &mut Rng) -> Input {
    let numbers = vec![50; n];
    let target = numbers.iter().sum();
    (numbers, target)
}

/// The most ways to the target, of which some stray as far from it as a sum can.
fn there_and_back(n: usize, _: &mut Rng) -> Input {
    let target = if n.is_multiple_of(2) { 100 } else { 50 };
    (vec![50; n], target)
}

classic! {
    number: 43165;
    title: "타겟 넘버";
    level: 2;
    solution(numbers: Vec<i64>, target: i64) -> usize;
    approaches: [ways_per_sum, depth_first];
    exam_exponent: None;
    size: numbers.len(), in 2..=20;
    shapes: [all_fifty, there_and_back];
    timed_up_to: 12;
    draws: |n| if n <= 7 { 200 } else { 20 };
}
