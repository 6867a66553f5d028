//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_up, sort_a_copy};
use crate::prelude::*;

fn rules(check: &mut Rules, array: &[usize], commands: &[[usize; 3]]) {
    check.length("array", array.len(), 1..=100);
    check.each("array[i]", array, 1..=100);
    check.length("commands", commands.len(), 1..=50);
    check.each(
        "commands[i][j]",
        commands.iter().flatten(),
        up_to("array.length", 1..=array.len()),
    );
    check.promise(
        pick(
            "each command's part has a k-th number",
            "각 명령이 자른 구간에는 k번째 수가 있습니다",
        ),
        || commands.iter().all(|&[i, j, k]| i + k - 1 <= j),
    );
}

const EXAMPLES: &[Example] = &[(
    "[1, 5, 2, 6, 3, 7, 4], [[2, 5, 3], [4, 4, 1], [1, 7, 3]]",
    "[5, 6, 3]",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[10, 2], [[1, 2, 1]]",
            about: pick(
                "As text 10 comes before 2, and that is how JavaScript's `sort()` compares.",
                "문자열로는 10이 2보다 앞인데, JavaScript의 `sort()`는 기본으로 문자열 순서를 씁니다.",
            ),
        },
        Trap {
            input: "[2, 1], [[1, 2, 1], [1, 1, 1]]",
            about: pick(
                "The second command needs the array as it was before the first.",
                "둘째 명령은 첫째 명령으로 정렬하기 전의 배열에 적용해야 합니다.",
            ),
        },
        Trap {
            input: "[1, 1, 2], [[1, 3, 2]]",
            about: pick(
                "A number that is there twice counts twice.",
                "같은 수가 두 번 나오면 두 번 모두 셉니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 100);
    let mut commands = Vec::new();
    for _ in 0..rng.usize(1..=n.div_ceil(2).max(2)) {
        let i = rng.usize(1..=n);
        let j = rng.usize(i..=n);
        commands.push([i, j, rng.usize(1..=j - i + 1)]);
    }
    (rng.list(n, 1..=highest), commands)
}

/// The most commands, each on the whole array.
fn whole_array(n: usize, rng: &mut Rng) -> Input {
    (
        rng.list(n, 1..=100),
        (0..50).map(|_| [1, n, rng.usize(1..=n)]).collect(),
    )
}

classic! {
    number: 42748;
    title: "K번째수";
    level: 1;
    solution(array: Vec<usize>, commands: Vec<[usize; 3]>) -> Vec<usize>;
    approaches: [count_up, sort_a_copy];
    exam_exponent: Some(1);
    size: array.len(), in 1..=100;
    shapes: [whole_array];
}
