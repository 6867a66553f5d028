//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_run, sliding_run};
use crate::prelude::*;

fn rules(check: &mut Rules, sequence: &[usize], k: usize) {
    check.length("sequence", sequence.len(), 5..=1_000_000);
    check.each("sequence[i]", sequence, 1..=1000);
    check.promise(
        pick("sequence never falls", "sequence는 비내림차순입니다"),
        || sequence.is_sorted(),
    );
    check.value("k", k, 5..=1_000_000_000);
    check.promise(
        pick(
            "some run has the sum k",
            "합이 k인 연속 부분 수열이 있습니다",
        ),
        || sliding_run(sequence, k)[1] < sequence.len(),
    );
}

const EXAMPLES: &[Example] = &[
    ("[1, 2, 3, 4, 5], 7", "[2, 3]"),
    ("[1, 1, 1, 2, 3, 4, 5], 5", "[6, 6]"),
    ("[2, 2, 2, 2, 2], 6", "[0, 2]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 1, 1, 1, 1], 5",
            about: pick(
                "The only run is the whole sequence.",
                "수열 전체가 유일한 답입니다.",
            ),
        },
        Trap {
            input: "[5, 5, 5, 6, 7], 5",
            about: pick(
                "Three runs of one number tie, and all that follows is more than `k`.",
                "길이가 1인 답이 세 개 있고, 그 뒤의 수는 모두 `k`보다 큽니다.",
            ),
        },
        Trap {
            input: "[1, 2, 3, 3, 3], 6",
            about: pick(
                "A longer run comes first, and then two shortest ones.",
                "더 긴 답이 먼저 나오고, 그 뒤에 가장 짧은 답이 두 개 나옵니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 1000);
    let mut sequence = rng.list(n, 1..=highest);
    sequence.sort_unstable();
    loop {
        let first = rng.usize(..n);
        let k: usize = sequence[first..=rng.usize(first..n)].iter().sum();
        if k >= 5 {
            return (sequence, k);
        }
    }
}

/// Half of all starts give the sum `k`, each with a run of half the sequence.
fn all_largest(n: usize, _: &mut Rng) -> Input {
    (vec![1000; n], 1000 * (n / 2))
}

/// The longest run and the largest `k`.
fn whole_sequence(n: usize, _: &mut Rng) -> Input {
    (vec![1000; n], 1000 * n)
}

classic! {
    number: 178_870;
    title: "연속된 부분 수열의 합";
    level: 2;
    solution(sequence: Vec<usize>, k: usize) -> [usize; 2];
    approaches: [every_run if sequence.len() <= 200, sliding_run];
    exam_exponent: Some(1);
    size: sequence.len(), in 5..=1_000_000;
    shapes: [all_largest, whole_sequence];
}
