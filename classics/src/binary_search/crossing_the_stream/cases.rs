//! The rules of the input, and the inputs that solutions are tried on.

use super::{search_the_answer, sliding_maximum, weakest_row};
use crate::prelude::*;

fn rules(check: &mut Rules, stones: &[usize], k: usize) {
    check.length("stones", stones.len(), 1..=200_000);
    check.each("stones[i]", stones, 1..=200_000_000);
    check.value("k", k, up_to("stones.length", 1..=stones.len()));
}

const EXAMPLES: &[Example] = &[("[2, 4, 5, 3, 2, 1, 4, 2, 5, 1], 3", "3")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[5, 1, 2], 2",
            about: pick(
                "The stones that go first are the last ones, just before the far bank.",
                "맨 끝의 디딤돌들이 가장 먼저 없어져 길이 막힙니다.",
            ),
        },
        Trap {
            input: "[1, 3, 2], 3",
            about: pick(
                "Even with `k` as large as the number of stones, one stone is needed.",
                "`k`가 디딤돌의 수와 같아도 디딤돌 하나는 밟아야 합니다.",
            ),
        },
        Trap {
            input: "[200000000], 1",
            about: pick(
                "The answer is the very top of the range, and far too many friends to send one by one.",
                "답이 탐색 범위의 맨 끝이고, 한 명씩 건너게 해 보기에는 너무 큽니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let strongest = rng.ceiling(n, 200_000_000);
    let longest_leap = rng.one_of(&[n, n.isqrt()]);
    (rng.list(n, 1..=strongest), rng.usize(1..=longest_leap))
}

/// The strongest stone of each row is the one that leaves it next.
fn falling(n: usize, _: &mut Rng) -> Input {
    (
        (1..=n).rev().map(|stone| 1000 * stone).collect(),
        n.div_ceil(2),
    )
}

classic! {
    number: 64062;
    title: "징검다리 건너기";
    level: 3;
    has_efficiency_tests: true;
    solution(stones: Vec<usize>, k: usize) -> usize;
    approaches: [weakest_row if stones.len() <= 5000, sliding_maximum, search_the_answer];
    exam_exponent: Some(1);
    size: stones.len(), in 1..=200_000;
    shapes: [falling];
}
