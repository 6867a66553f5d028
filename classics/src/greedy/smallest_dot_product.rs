//! # 12941 · 최솟값 만들기 · level 2 · efficiency tests
//!
//! `A` and `B` are equally long. Pair each number of one with a number of the other,
//! multiply each pair and add up the products. Return the smallest possible sum.
//!
//! 길이가 같은 `A`와 `B`에서 수를 하나씩 짝지어 곱한 뒤 모두 더합니다. 이 합의 최솟값을 구합니다.

use crate::prelude::*;

/// Give the first number of one list each partner in turn, and keep the best.
///
/// O(n!) time, O(n²) space.
fn every_pairing(a: &[usize], b: &[usize]) -> usize {
    let with_partner = |partner: usize| {
        let mut others = b.to_vec();
        a[0] * others.remove(partner) + every_pairing(&a[1..], &others)
    };
    (0..b.len()).map(with_partner).min().unwrap_or(0)
}

/// Pair the smallest of one list with the largest of the other, and so on.
///
/// Say a ≤ a' and b ≤ b' are paired in the same order. Swapping the partners lowers
/// the sum by (a' - a)(b' - b), which is never negative. So opposite orders are best.
///
/// O(n log n) time, O(n) space.
fn opposite_orders(a: &[usize], b: &[usize]) -> usize {
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    a.sort_unstable();
    b.sort_unstable();
    a.iter().zip(b.iter().rev()).map(|(a, b)| a * b).sum()
}

fn rules(check: &mut Rules, a: &[usize], b: &[usize]) {
    check.length("A", a.len(), 1..=1000);
    check.promise(
        "A and B are equally long",
        "A와 B의 길이는 같습니다",
        || a.len() == b.len(),
    );
    check.each("A[i]", a, 1..=1000);
    check.each("B[i]", b, 1..=1000);
}

const EXAMPLES: &[Example] = &[("[1, 4, 2], [5, 4, 4]", "29"), ("[1, 2], [3, 4]", "10")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[2, 10], [1, 3]",
        english: "Sorted as text, 10 comes before 2.",
        korean: "문자열로 정렬하면 10이 2보다 앞에 옵니다.",
    },
    Trap {
        input: "[1, 2, 3], [2, 3, 1]",
        english: "`A` is sorted, but `B` is in neither ascending nor descending order.",
        korean: "`A`는 정렬되어 있지만 `B`는 오름차순도 내림차순도 아닙니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 1000);
    (rng.list(n, 1..=highest), rng.list(n, 1..=highest))
}

/// The largest sum, of 10⁹.
fn all_largest(n: usize, _: &mut Rng) -> Input {
    (vec![1000; n], vec![1000; n])
}

classic! {
    solution(A: Vec<usize>, B: Vec<usize>) -> usize;
    approaches: [every_pairing if A.len() <= 7, opposite_orders];
    size: A.len(), in 1..=1000;
    shapes: [all_largest];
}
