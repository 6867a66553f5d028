//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_pairing, opposite_orders};
use crate::prelude::*;

fn rules(check: &mut Rules, a: &[usize], b: &[usize]) {
    check.length("A", a.len(), 1..=1000);
    check.promise(
        pick("A and B are equally long", "A와 B의 길이는 같습니다"),
        || a.len() == b.len(),
    );
    check.each("A[i]", a, 1..=1000);
    check.each("B[i]", b, 1..=1000);
}

const EXAMPLES: &[Example] = &[("[1, 4, 2], [5, 4, 4]", "29"), ("[1, 2], [3, 4]", "10")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[2, 10], [1, 3]",
            about: pick(
                "Sorted as text, 10 comes before 2.",
                "문자열로 정렬하면 10이 2보다 앞에 옵니다.",
            ),
        },
        Trap {
            input: "[1, 2, 3], [2, 3, 1]",
            about: pick(
                "`A` is sorted, but `B` is in neither ascending nor descending order.",
                "`A`는 정렬되어 있지만 `B`는 오름차순도 내림차순도 아닙니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 1000);
    (rng.list(n, 1..=highest), rng.list(n, 1..=highest))
}

/// The largest sum, of 10⁹.
fn all_largest(n: usize, _: &mut Rng) -> Input {
    (vec![1000; n], vec![1000; n])
}

classic! {
    number: 12941;
    title: "최솟값 만들기";
    level: 2;
    has_efficiency_tests: true;
    solution(A: Vec<usize>, B: Vec<usize>) -> usize;
    approaches: [every_pairing if A.len() <= 7, opposite_orders];
    exam_exponent: Some(1);
    size: A.len(), in 1..=1000;
    shapes: [all_largest];
}
