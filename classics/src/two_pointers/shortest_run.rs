//! # 178870 · 연속된 부분 수열의 합 · level 2
//!
//! `sequence` never falls. Find the shortest run of neighbours in it whose sum is `k`,
//! the earliest among equals. Return the indices of its first and its last number.
//!
//! 비내림차순인 `sequence`에서 합이 `k`인 연속 부분 수열 중 가장 짧은 것을, 길이가 같으면 가장
//! 앞의 것을 찾습니다. 그 시작 인덱스와 마지막 인덱스를 구합니다.

use crate::prelude::*;

/// Try all runs, the shortest first and then from the left.
///
/// O(n³) time, O(1) space.
fn every_run(sequence: &[usize], k: usize) -> [usize; 2] {
    for length in 1..=sequence.len() {
        let mut sums = sequence
            .windows(length)
            .map(|run| run.iter().sum::<usize>());
        if let Some(first) = sums.position(|sum| sum == k) {
            return [first, first + length - 1];
        }
    }
    unreachable!("some run has the sum k")
}

/// Add numbers at the right of a run, and drop them at the left while it is too much.
///
/// All numbers are positive, so a run that is too much stays so when it grows. A start
/// that has been dropped is never needed again. Only a strictly shorter run replaces
/// the best, so the earliest of equals stays.
///
/// O(n) time, O(1) space.
fn sliding_run(sequence: &[usize], k: usize) -> [usize; 2] {
    let mut best = [0, sequence.len()];
    let (mut first, mut sum) = (0, 0);
    for (last, number) in sequence.iter().enumerate() {
        sum += number;
        while sum > k {
            sum -= sequence[first];
            first += 1;
        }
        if sum == k && last - first < best[1] - best[0] {
            best = [first, last];
        }
    }
    best
}

fn rules(check: &mut Rules, sequence: &[usize], k: usize) {
    check.length("sequence", sequence.len(), 5..=1_000_000);
    check.each("sequence[i]", sequence, 1..=1000);
    check.promise(
        "sequence never falls",
        "sequence는 비내림차순입니다",
        || sequence.is_sorted(),
    );
    check.value("k", k, 5..=1_000_000_000);
    check.promise(
        "some run has the sum k",
        "합이 k인 연속 부분 수열이 있습니다",
        || sliding_run(sequence, k)[1] < sequence.len(),
    );
}

const EXAMPLES: &[Example] = &[
    ("[1, 2, 3, 4, 5], 7", "[2, 3]"),
    ("[1, 1, 1, 2, 3, 4, 5], 5", "[6, 6]"),
    ("[2, 2, 2, 2, 2], 6", "[0, 2]"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[1, 1, 1, 1, 1], 5",
        english: "The only run is the whole sequence.",
        korean: "수열 전체가 유일한 답입니다.",
    },
    Trap {
        input: "[5, 5, 5, 6, 7], 5",
        english: "Three runs of one number tie, and all that follows is more than `k`.",
        korean: "길이가 1인 답이 세 개 있고, 그 뒤의 수는 모두 `k`보다 큽니다.",
    },
    Trap {
        input: "[1, 2, 3, 3, 3], 6",
        english: "A longer run comes first, and then two shortest ones.",
        korean: "더 긴 답이 먼저 나오고, 그 뒤에 가장 짧은 답이 두 개 나옵니다.",
    },
];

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
    solution(sequence: Vec<usize>, k: usize) -> [usize; 2];
    approaches: [every_run if sequence.len() <= 200, sliding_run];
    size: sequence.len(), in 5..=1_000_000;
    shapes: [all_largest, whole_sequence];
}
