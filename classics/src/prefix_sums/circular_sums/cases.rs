//! The rules of the input, and the inputs that solutions are tried on.

use super::{add_up_each_run, grow_each_run, prefix_sums};
use crate::prelude::*;

fn rules(check: &mut Rules, elements: &[usize]) {
    check.length("elements", elements.len(), 3..=1000);
    check.each("elements[i]", elements, 1..=1000);
}

const EXAMPLES: &[Example] = &[("[7, 9, 1, 1, 4]", "18")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 2, 4]",
            about: pick(
                "The sum 5 comes only from the run that joins the last element to the first.",
                "합 5는 마지막 원소와 첫 원소를 이어야만 나옵니다.",
            ),
        },
        Trap {
            input: "[1, 1, 1]",
            about: pick(
                "Every run of one length has the same sum, and only the whole circle gives 3.",
                "길이가 같은 부분 수열의 합이 모두 같고, 3은 수열 전체에서만 나옵니다.",
            ),
        },
        Trap {
            input: "[1, 2, 3]",
            about: pick(
                "Runs of different lengths have the same sum, 3.",
                "길이가 다른 두 부분 수열의 합이 3으로 같습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let largest = rng.ceiling(n, 1000);
    rng.list(n, 1..=largest)
}

/// The largest sum that there can be.
fn all_largest(n: usize, _: &mut Rng) -> Input {
    vec![1000; n]
}

classic! {
    number: 131_701;
    title: "연속 부분 수열 합의 개수";
    level: 2;
    solution(elements: Vec<usize>) -> usize;
    approaches: [add_up_each_run if elements.len() <= 100, grow_each_run, prefix_sums];
    exam_exponent: Some(2);
    size: elements.len(), in 3..=1000;
    shapes: [all_largest];
    timed_up_to: 100;
    draws: |n| if n <= 12 { 100 } else { 300 / n };
}
