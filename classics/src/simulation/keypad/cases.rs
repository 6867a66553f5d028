//! The rules of the input, and the inputs that solutions are tried on.

use super::{rows_and_columns, search_from_the_key};
use crate::prelude::*;

fn rules(check: &mut Rules, numbers: &[usize], hand: &str) {
    check.length("numbers", numbers.len(), 1..=1000);
    check.each("numbers[i]", numbers, 0..=9);
    check.promise(
        pick("hand is left or right", "hand는 left 또는 right입니다"),
        || matches!(hand, "left" | "right"),
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#"[1, 3, 4, 5, 8, 2, 1, 4, 5, 9, 5], "right""#,
        r#""LRLLLRLLRRL""#,
    ),
    (
        r#"[7, 0, 8, 2, 8, 3, 1, 5, 7, 6, 2], "left""#,
        r#""LRLLRRLLLRR""#,
    ),
    (
        r#"[1, 2, 3, 4, 5, 6, 7, 8, 9, 0], "right""#,
        r#""LLRLLRLLRL""#,
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"[9, 8, 4, 2], "right""#,
            about: pick(
                "Both thumbs are two steps from the last key, though one is nearer in a straight line.",
                "마지막 키까지 직선거리는 다르지만 상하좌우로는 두 손 모두 두 칸입니다.",
            ),
        },
        Trap {
            input: r#"[1, 9, 0], "left""#,
            about: pick(
                "The last key is 0, which is in the bottom row and not beside 1.",
                "마지막에 누르는 0은 1의 옆이 아니라 맨 아랫줄에 있습니다.",
            ),
        },
        Trap {
            input: r#"[2, 3, 2], "left""#,
            about: pick(
                "A thumb is still on a middle key when that key comes again.",
                "가운데 열의 키를 누른 손이 그 자리에 있을 때 같은 키가 다시 나옵니다.",
            ),
        },
        Trap {
            input: r#"[7, 0], "left""#,
            about: pick(
                "The right thumb has not moved yet, and is the nearer one to 0.",
                "아직 움직이지 않은 오른손이 0에 더 가깝습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Only the middle column needs a decision, so it often comes twice as much.
    let keys = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 2, 5, 8, 0];
    let keys = &keys[..rng.one_of(&[10, 14])];
    let numbers = (0..n).map(|_| rng.one_of(keys)).collect();
    (numbers, rng.one_of(&["left", "right"]).into())
}

/// Every press needs the distances.
fn middle_column(n: usize, rng: &mut Rng) -> Input {
    let numbers = (0..n).map(|_| rng.one_of(&[2, 5, 8, 0])).collect();
    (numbers, rng.one_of(&["left", "right"]).into())
}

classic! {
    number: 67256;
    title: "[카카오 인턴] 키패드 누르기";
    level: 1;
    solution(numbers: Vec<usize>, hand: String) -> String;
    approaches: [search_from_the_key, rows_and_columns];
    exam_exponent: Some(1);
    size: numbers.len(), in 1..=1000;
    shapes: [middle_column];
}
