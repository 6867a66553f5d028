//! # 1843 · 사칙연산 · level 4 · efficiency tests
//!
//! `arr` is a sum such as `["1", "-", "3", "+", "5"]`, with numbers and the signs
//! `+` and `-` in turn. Return the largest value that it can be given by placing
//! brackets.
//!
//! `arr`는 `["1", "-", "3", "+", "5"]`처럼 수와 `+`, `-`가 번갈아 나오는 식입니다. 괄호를
//! 마음대로 쳐서 얻을 수 있는 가장 큰 값을 구합니다.

use crate::prelude::*;

/// Carry out each operation first in turn, and go on with the shorter sum.
///
/// O(n!) time, O(n²) space.
fn every_order(arr: &[String]) -> i64 {
    let number = |place: usize| arr[place].parse::<i64>().expect("a number");
    let after_doing = |sign: usize| {
        let (left, right) = (number(sign - 1), number(sign + 1));
        let result = if arr[sign] == "+" {
            left + right
        } else {
            left - right
        };
        every_order(&[&arr[..sign - 1], &[result.to_string()], &arr[sign + 2..]].concat())
    };
    let signs = (1..arr.len()).step_by(2);
    signs.map(after_doing).max().unwrap_or_else(|| number(0))
}

/// Keep the largest and the smallest value of every stretch of the numbers.
///
/// Some sign of a stretch is carried out last, and splits it into two shorter ones.
/// A difference is largest when what is taken away is *smallest*, so the largest
/// values alone would not be enough.
///
/// O(n³) time, O(n²) space.
fn extremes_of_stretches(arr: &[String]) -> i64 {
    let numbers: Vec<i64> = arr
        .iter()
        .step_by(2)
        .map(|text| text.parse().expect("a number"))
        .collect();
    let n = numbers.len();
    // Both are indexed by a stretch's first and last number.
    let mut most = vec![vec![i64::MIN; n]; n];
    let mut least = vec![vec![i64::MAX; n]; n];
    for first in (0..n).rev() {
        (most[first][first], least[first][first]) = (numbers[first], numbers[first]);
        for last in first + 1..n {
            for split in first..last {
                let (mut high, mut low) = (most[split + 1][last], least[split + 1][last]);
                if arr[2 * split + 1] == "-" {
                    (high, low) = (-low, -high);
                }
                most[first][last] = most[first][last].max(most[first][split] + high);
                least[first][last] = least[first][last].min(least[first][split] + low);
            }
        }
    }
    most[0][n - 1]
}

fn rules(check: &mut Rules, arr: &[String]) {
    check.length("arr", arr.len(), 3..=201);
    check.promise(
        "arr has numbers from 1 to 1,000, with `+` or `-` between each two",
        "arr에는 1 이상 1,000 이하의 수가 있고, 수 사이마다 `+`나 `-`가 있습니다",
        || {
            let is_number =
                |text: &String| !text.starts_with('0') && matches!(number_of(text), Some(1..=1000));
            let is_sign = |text: &String| text == "+" || text == "-";
            arr.len() % 2 == 1
                && arr.iter().step_by(2).all(is_number)
                && arr[1..].iter().step_by(2).all(is_sign)
        },
    );
}

const EXAMPLES: &[Example] = &[
    (r#"["1", "-", "3", "+", "5", "-", "8"]"#, "1"),
    (r#"["5", "-", "3", "+", "1", "+", "2", "-", "4"]"#, "3"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"["1", "-", "1000"]"#,
        english: "Even the largest value is negative, and no answer is lower than this one.",
        korean: "최댓값이 음수이고, 나올 수 있는 답 중에서 가장 작습니다.",
    },
    Trap {
        input: r#"["1", "-", "1", "-", "5", "-", "5"]"#,
        english: "What is taken away must be made as small as it can be.",
        korean: "빼는 쪽은 가능한 한 작게 만들어야 합니다.",
    },
    Trap {
        input: r#"["1000", "+", "10"]"#,
        english: "A number can have several digits.",
        korean: "수가 여러 자리일 수도 있습니다.",
    },
];

/// Here n is how many numbers there are.
fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 1000);
    let signs = rng.one_of(&["+-", "++-", "+--"]);
    let item = |place: usize| {
        if place.is_multiple_of(2) {
            rng.usize(1..=highest).to_string()
        } else {
            rng.word(1, signs)
        }
    };
    (0..2 * n - 1).map(item).collect()
}

/// The values of its stretches lie as far apart as they can.
fn all_minus(n: usize, _: &mut Rng) -> Input {
    thousands(n, "-")
}

/// The largest answer that there can be.
fn all_plus(n: usize, _: &mut Rng) -> Input {
    thousands(n, "+")
}

fn thousands(n: usize, sign: &str) -> Input {
    ["1000", sign]
        .into_iter()
        .cycle()
        .take(2 * n - 1)
        .map(String::from)
        .collect()
}

classic! {
    solution(arr: Vec<String>) -> i64;
    approaches: [every_order if arr.len() <= 13, extremes_of_stretches];
    size: arr.len().div_ceil(2), in 2..=101;
    shapes: [all_minus, all_plus];
    timed_up_to: 50;
    draws: |n| match n { ..=8 => 200, 9..=12 => 50, _ => 5 };
}
