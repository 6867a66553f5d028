//! # 42628 · 이중우선순위큐 · level 3
//!
//! Carry out `operations` on a queue that starts empty. `I x` inserts the number x,
//! `D 1` deletes one largest number, and `D -1` one smallest. Deleting from an empty
//! queue does nothing. Return the largest and the smallest number at the end, or
//! `[0, 0]` if there is none.
//!
//! 빈 큐에 `operations`를 차례로 적용합니다. `I x`는 x를 넣고, `D 1`은 최댓값 하나를,
//! `D -1`은 최솟값 하나를 지웁니다. 빈 큐에서는 아무것도 지우지 않습니다. 마지막에 남은
//! 최댓값과 최솟값을 구하고, 큐가 비었으면 `[0, 0]`이 답입니다.

use std::collections::{BinaryHeap, VecDeque};

use crate::prelude::*;

/// Keep the numbers sorted, so that both extremes are at the ends.
///
/// O(n²) time, O(n) space.
fn sorted_list(operations: &[String]) -> [i64; 2] {
    let mut numbers: VecDeque<i64> = VecDeque::new();
    for operation in operations {
        if operation == "D 1" {
            numbers.pop_back();
        } else if operation == "D -1" {
            numbers.pop_front();
        } else {
            let number = operation[2..].parse().expect("a number after `I`");
            numbers.insert(numbers.partition_point(|&other| other < number), number);
        }
    }
    [numbers.back(), numbers.front()].map(|end| end.copied().unwrap_or(0))
}

/// Put each number into two heaps, and delete it from the second only when it surfaces.
///
/// A heap can give up its top, but finding any other item means reading it all. So
/// a deletion only marks the insertion as gone, and the other heap throws that item
/// away when it comes to the top. The heap for the smallest holds the negatives.
///
/// O(n log n) time, O(n) space.
fn two_heaps(operations: &[String]) -> [i64; 2] {
    let (mut largest, mut smallest) = (BinaryHeap::new(), BinaryHeap::new());
    let mut is_gone = vec![false; operations.len()];
    for (index, operation) in operations.iter().enumerate() {
        if let Some(number) = operation.strip_prefix("I ") {
            let number: i64 = number.parse().expect("a number after `I`");
            largest.push((number, index));
            smallest.push((-number, index));
            continue;
        }
        let heap = if operation == "D 1" {
            &mut largest
        } else {
            &mut smallest
        };
        if let Some((_, insertion)) = top(heap, &is_gone) {
            is_gone[insertion] = true;
        }
    }
    match (top(&mut largest, &is_gone), top(&mut smallest, &is_gone)) {
        (Some((most, _)), Some((negative, _))) => [most, -negative],
        _ => [0, 0],
    }
}

fn top(heap: &mut BinaryHeap<(i64, usize)>, is_gone: &[bool]) -> Option<(i64, usize)> {
    while is_gone[heap.peek()?.1] {
        heap.pop();
    }
    heap.peek().copied()
}

fn rules(check: &mut Rules, operations: &[String]) {
    check.length("operations", operations.len(), 1..=1_000_000);
    check.promise(
        "each operation is `D 1`, `D -1`, or `I` with an integer",
        "각 연산은 `D 1`, `D -1`, `I 정수` 가운데 하나입니다",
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
        "the numbers fit in 32 bits",
        "수는 32비트 정수입니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"["I 5"]"#,
        english: "The one number that is left is both the largest and the smallest.",
        korean: "하나 남은 수가 최댓값이면서 최솟값입니다.",
    },
    Trap {
        input: r#"["I 1", "I 2", "D 1", "I 3", "D -1"]"#,
        english: "2 is deleted as the largest, and would be the smallest at the end if it were still there.",
        korean: "2는 최댓값일 때 지워지는데, 남아 있었다면 마지막에 최솟값이 되었을 수입니다.",
    },
    Trap {
        input: r#"["I 4", "I 4", "D 1"]"#,
        english: "A number is in the queue twice, and only one of the two is deleted.",
        korean: "같은 수가 두 개 있으면 그중 하나만 지웁니다.",
    },
    Trap {
        input: r#"["I 9", "I 10", "I -1", "I -2"]"#,
        english: "These numbers fall into the wrong order if they are compared as text.",
        korean: "문자열로 비교하면 이 수들의 순서가 틀립니다.",
    },
];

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
    solution(operations: Vec<String>) -> [i64; 2];
    approaches: [sorted_list if operations.len() <= 100_000, two_heaps];
    size: operations.len(), in 1..=1_000_000;
    shapes: [fill_then_drain];
}
