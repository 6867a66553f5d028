//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_order, two_pointers};
use crate::prelude::*;

const LARGEST: usize = 1_000_000_000;

fn rules(check: &mut Rules, a: &[usize], b: &[usize]) {
    check.length("A", a.len(), 1..=100_000);
    check.promise("B.length = A.length", || b.len() == a.len());
    check.each("A[i]", a, 1..=LARGEST);
    check.each("B[i]", b, 1..=LARGEST);
}

const EXAMPLES: &[Example] = &[
    ("[5, 1, 3, 7], [2, 2, 6, 8]", "3"),
    ("[2, 2, 2, 2], [1, 1, 1, 1]", "0"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 2, 3], [1, 2, 3]",
            about: pick(
                "The teams hold the same numbers, and B wins most by giving up one match.",
                "두 팀의 수가 똑같고, B팀은 한 경기를 내줘야 가장 많이 이깁니다.",
            ),
        },
        Trap {
            input: "[2, 2], [2, 3]",
            about: pick(
                "One match can be a tie at best, which wins no point.",
                "한 경기는 잘해야 비기고, 비기면 승점이 없습니다.",
            ),
        },
        Trap {
            input: "[9, 10], [10, 11]",
            about: pick(
                "Numbers of one and two digits fall into the wrong order if they are sorted as text.",
                "한 자리 수와 두 자리 수가 섞여 있어서 문자열로 정렬하면 순서가 틀립니다.",
            ),
        },
        Trap {
            input: "[999999999, 1], [2, 1000000000]",
            about: pick(
                "B can win every match, one of them with the largest number allowed.",
                "B팀이 모든 경기를 이길 수 있고, 그중 한 경기에는 가능한 가장 큰 수가 나옵니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let largest = rng.ceiling(n, LARGEST);
    (rng.list(n, 1..=largest), rng.list(n, 1..=largest))
}

/// B wins every match, so each takes a player off both lists.
fn all_wins(n: usize, rng: &mut Rng) -> Input {
    (rng.shuffled(1..=n), rng.shuffled(2..=n + 1))
}

/// B wins nothing, so a search for a winner never ends early.
fn no_wins(n: usize, rng: &mut Rng) -> Input {
    (rng.list(n, LARGEST - n..=LARGEST), rng.list(n, 1..=n))
}

classic! {
    number: 12987;
    title: "숫자 게임";
    level: 3;
    has_efficiency_tests: true;
    solution(A: Vec<usize>, B: Vec<usize>) -> usize;
    approaches: [every_order if A.len() <= 7, two_pointers];
    exam_exponent: Some(1);
    size: A.len(), in 1..=100_000;
    shapes: [all_wins, no_wins];
}
