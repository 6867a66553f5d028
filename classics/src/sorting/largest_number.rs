//! # 42746 · 가장 큰 수 · level 2
//!
//! Write all of `numbers` one after another, in any order. Return the largest
//! number that this can make, as a string.
//!
//! `numbers`의 수를 원하는 순서로 모두 이어 씁니다. 이렇게 만들 수 있는 가장 큰 수를
//! 문자열로 구합니다.

use crate::prelude::*;

/// Try every order.
///
/// Seven numbers of four digits fit in 128 bits, so they can be joined by arithmetic.
///
/// O(n! · n) time, O(n²) space.
fn every_order(numbers: &[usize]) -> String {
    largest_after(0, numbers).to_string()
}

fn largest_after(so_far: u128, unused: &[usize]) -> u128 {
    let with_next = |place: usize| {
        let mut rest = unused.to_vec();
        let next = rest.remove(place);
        let digits = next.max(1).ilog10() + 1;
        largest_after(so_far * 10_u128.pow(digits) + next as u128, &rest)
    };
    (0..unused.len()).map(with_next).max().unwrap_or(so_far)
}

/// Put a before b if `ab` is larger than `ba`.
///
/// Swapping two neighbours changes only their own digits, so in the best order no
/// such swap helps. The test is a true order, fit for sorting: `ab > ba` just when
/// `aaa…` is larger than `bbb…`, with each repeated for ever.
///
/// O(n log n) time, O(n) space.
fn compare_joined(numbers: &[usize]) -> String {
    let mut texts: Vec<String> = numbers.iter().map(usize::to_string).collect();
    texts.sort_unstable_by(|a, b| {
        let (ab, ba) = (a.bytes().chain(b.bytes()), b.bytes().chain(a.bytes()));
        ba.cmp(ab)
    });
    // If even the first is 0, all are.
    if texts[0] == "0" {
        "0".into()
    } else {
        texts.concat()
    }
}

fn rules(check: &mut Rules, numbers: &[usize]) {
    check.length("numbers", numbers.len(), 1..=100_000);
    check.each("numbers[i]", numbers, 0..=1000);
}

const EXAMPLES: &[Example] = &[
    ("[6, 10, 2]", r#""6210""#),
    ("[3, 30, 34, 5, 9]", r#""9534330""#),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[0, 0]",
        english: "All the numbers are 0, and the answer is a single 0.",
        korean: "모든 수가 0이면 답은 0 하나입니다.",
    },
    Trap {
        input: "[40, 403]",
        english: "403 starts with 40, and its next digit is above the 0 of 40 but below the 4, so 40 goes first.",
        korean: "403은 40으로 시작하고, 이어지는 3이 40의 끝자리보다는 크지만 첫 자리보다는 작아서 40이 먼저입니다.",
    },
    Trap {
        input: "[121, 12]",
        english: "In either order the first three digits are 121, and only the fourth shows which is larger.",
        korean: "어느 순서로 이어도 앞의 세 자리는 121이고, 넷째 자리에서야 크기가 갈립니다.",
    },
    Trap {
        input: "[110, 1]",
        english: "110 starts with 1 twice over, and only its third digit shows that 1 goes first.",
        korean: "110은 1이 두 번 반복되며 시작하므로, 셋째 자리까지 보아야 1이 먼저임을 알 수 있습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    // With few different digits, numbers often start with one another.
    let count = rng.one_of(&[2, 2, 3, 10]);
    let digits = rng.distinct(count, 0..=9);
    let number = |_| match rng.usize(..20) {
        0 => 1000,
        _ => (0..rng.usize(1..=3)).fold(0, |number, _| number * 10 + rng.one_of(&digits)),
    };
    (0..n).map(number).collect()
}

/// Every value, so the answer is far too long for any integer.
fn all_values(n: usize, rng: &mut Rng) -> Input {
    rng.list(n, 0..=1000)
}

/// However many there are, the answer is a single 0.
fn all_zero(n: usize, _: &mut Rng) -> Input {
    vec![0; n]
}

classic! {
    solution(numbers: Vec<usize>) -> String;
    approaches: [every_order if numbers.len() <= 7, compare_joined];
    size: numbers.len(), in 1..=100_000;
    shapes: [all_values, all_zero];
}
