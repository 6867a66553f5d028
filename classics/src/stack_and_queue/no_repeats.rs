//! # 12906 · 같은 숫자는 싫어 · level 1 · efficiency tests
//!
//! Wherever `arr` has the same digit several times in a row, keep only one of them.
//! Return what is left, in its order.
//!
//! `arr`에서 같은 숫자가 연달아 나오면 그중 하나만 남깁니다. 남은 숫자들을 원래 순서대로
//! 구합니다.

use crate::prelude::*;

/// Delete each digit that equals the one before it.
///
/// Every deletion moves the whole rest of the array up by one.
///
/// O(n²) time, O(n) space.
fn delete_in_place(arr: &[usize]) -> Vec<usize> {
    let mut digits = arr.to_vec();
    // From the back, so that a deletion moves no digit that is still to be checked.
    for place in (1..digits.len()).rev() {
        if digits[place] == digits[place - 1] {
            digits.remove(place);
        }
    }
    digits
}

/// Build the answer as a stack, and push a digit unless it is already on top.
///
/// Copying what stays is cheaper than deleting what goes, since nothing moves.
///
/// O(n) time, O(n) space.
fn compare_with_top(arr: &[usize]) -> Vec<usize> {
    let mut kept = Vec::new();
    for &digit in arr {
        if kept.last() != Some(&digit) {
            kept.push(digit);
        }
    }
    kept
}

fn rules(check: &mut Rules, arr: &[usize]) {
    check.length("arr", arr.len(), 1..=1_000_000);
    check.each("arr[i]", arr, 0..=9);
}

const EXAMPLES: &[Example] = &[
    ("[1, 1, 3, 3, 0, 1, 1]", "[1, 3, 0, 1]"),
    ("[4, 4, 4, 3, 3]", "[4, 3]"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[0, 1]",
        english: "The first digit is 0, so 0 cannot stand for no digit yet.",
        korean: "첫 숫자가 0이므로 0을 앞의 숫자가 없다는 뜻으로 쓸 수 없습니다.",
    },
    Trap {
        input: "[1, 2, 1]",
        english: "The first and last digits are equal but not neighbours, though Python's index -1 makes them so.",
        korean: "첫 숫자와 마지막 숫자는 같아도 이웃이 아닌데, Python에서 인덱스 -1을 쓰면 이웃처럼 비교됩니다.",
    },
    Trap {
        input: "[7]",
        english: "A single digit has no neighbour to be compared with.",
        korean: "숫자가 하나뿐이어서 비교할 이웃이 없습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.one_of(&[1, 2, 9]);
    rng.list(n, 0..=highest)
}

/// Nearly every digit goes.
fn one_run(n: usize, _: &mut Rng) -> Input {
    vec![5; n]
}

classic! {
    solution(arr: Vec<usize>) -> Vec<usize>;
    approaches: [delete_in_place if arr.len() <= 10_000, compare_with_top];
    size: arr.len(), in 1..=1_000_000;
    shapes: [one_run];
}
