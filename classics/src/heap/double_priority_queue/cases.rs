//! The rules of the input, and the inputs that solutions are tried on.

use super::{sorted_list, sorted_map, two_heaps};
use crate::prelude::*;

fn rules(check: &mut Rules, operations: &[String]) {
    check.length("operations", operations.len(), 1..=1_000_000);
    check.promise(
        pick(
            "each operation is `D 1`, `D -1`, or `I` with an integer",
            "각 연산은 `D 1`, `D -1`, `I 정수` 가운데 하나입니다",
        ),
        || {
            let inserts = |operation: &str| {
                operation
                    .strip_prefix("I ")
                    .is_some_and(|number| number.parse::<i64>().is_ok())
            };
            operations
                .iter()
                .all(|operation| operation == "D 1" || operation == "D -1" || inserts(operation))
        },
    );
    check.assume(
        pick("the numbers fit in 32 bits", "모든 수는 int 범위 안입니다"),
        || {
            operations
                .iter()
                .all(|operation| operation[2..].parse::<i32>().is_ok())
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#"["I 16", "I -5643", "D -1", "D 1", "D 1", "I 123", "D -1"]"#,
        "[0, 0]",
    ),
    (
        r#"["I -45", "I 653", "D 1", "I -642", "I 45", "I 97", "D 1", "D -1", "I 333"]"#,
        "[333, -45]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["I 5"]"#,
            about: pick(
                "The one number that is left is both the largest and the smallest.",
                "하나 남은 수가 최댓값이면서 최솟값입니다.",
            ),
        },
        Trap {
            input: r#"["I 1", "I 2", "D 1", "I 3", "D -1"]"#,
            about: pick(
                "2 is deleted as the largest, and would be the smallest at the end if it were still there.",
                "2는 최댓값일 때 지워지는데, 남아 있었다면 마지막에 최솟값이 되었을 수입니다.",
            ),
        },
        Trap {
            input: r#"["I 4", "I 4", "D 1"]"#,
            about: pick(
                "A number is in the queue twice, and only one of the two is deleted.",
                "같은 수가 두 개 있으면 그중 하나만 지웁니다.",
            ),
        },
        Trap {
            input: r#"["I 9", "I 10", "I -1", "I -2"]"#,
            about: pick(
                "These numbers fall into the wrong order if they are compared as text.",
                "문자열로 비교하면 이 수들의 순서가 틀립니다.",
            ),
        },
    ]
}

/// Above a billion, yet the difference of two numbers still fits in an `int`.
const FARTHEST: usize = (1 << 30) - 1;

fn random(n: usize, rng: &mut Rng) -> Input {
    let reach = i64::try_from(rng.ceiling(n, FARTHEST)).expect("30 bits");
    // A heap that has lost its order shows it only if it is filled and then drained.
    let filling = rng.one_of(&[0, 2 * n / 3]);
    let operation = |step| {
        let inserts = if filling == 0 {
            rng.usize(..5) < 3
        } else {
            step < filling
        };
        if inserts {
            format!("I {}", rng.i64(-reach..=reach))
        } else {
            rng.one_of(&["D 1", "D -1"]).into()
        }
    };
    (0..n).map(operation).collect()
}

/// The queue grows large before anything is deleted, from both ends in turn.
fn fill_then_drain(n: usize, rng: &mut Rng) -> Input {
    let operation = |step| match step {
        _ if step < 2 * n / 3 => format!("I {}", rng.usize(..10 * n)),
        _ if step % 2 == 0 => "D 1".into(),
        _ => "D -1".into(),
    };
    (0..n).map(operation).collect()
}

classic! {
    number: 42628;
    title: "이중우선순위큐";
    level: 3;
    solution(operations: Vec<String>) -> [i64; 2];
    approaches: [sorted_list if operations.len() <= 100_000, sorted_map, two_heaps];
    exam_exponent: Some(1);
    size: operations.len(), in 1..=1_000_000;
    shapes: [fill_then_drain];
}
