//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_order, extremes_of_stretches, memoised_stretches};
use crate::prelude::*;

fn rules(check: &mut Rules, arr: &[String]) {
    check.length("arr", arr.len(), 3..=201);
    check.promise(
        pick(
            "arr has numbers from 1 to 1,000, with `+` or `-` between each two",
            "arr에는 1 이상 1,000 이하의 수가 있고, 수 사이마다 `+`나 `-`가 있습니다",
        ),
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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["1", "-", "1000"]"#,
            about: pick(
                "Even the largest value is negative, and no answer is lower than this one.",
                "최댓값이 음수이고, 나올 수 있는 답 중에서 가장 작습니다.",
            ),
        },
        Trap {
            input: r#"["1", "-", "1", "-", "5", "-", "5"]"#,
            about: pick(
                "What is taken away must be made as small as it can be.",
                "빼는 쪽은 가능한 한 작게 만들어야 합니다.",
            ),
        },
        Trap {
            input: r#"["1000", "+", "10"]"#,
            about: pick(
                "A number can have several digits.",
                "수가 여러 자리일 수도 있습니다.",
            ),
        },
    ]
}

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
    number: 1843;
    title: "사칙연산";
    level: 4;
    has_efficiency_tests: true;
    solution(arr: Vec<String>) -> i64;
    approaches: [every_order if arr.len() <= 13, memoised_stretches, extremes_of_stretches];
    exam_exponent: Some(3);
    size: arr.len().div_ceil(2), in 2..=101;
    size_name: pick("numbers in arr", "arr의 숫자 개수");
    shapes: [all_minus, all_plus];
    timed_up_to: 50;
    draws: |n| match n { ..=8 => 200, 9..=12 => 50, _ => 5 };
}
