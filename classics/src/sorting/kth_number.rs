//! # 42748 · K번째수 · level 1
//!
//! For each row `[i, j, k]` of `commands`, take the numbers of `array` from the
//! i-th to the j-th, and find the k-th smallest of them. All three count from 1.
//! Return those numbers.
//!
//! `commands`의 각 행 `[i, j, k]`에 대해, `array`의 i번째부터 j번째까지의 수 가운데 k번째로
//! 작은 수를 구합니다. 순서는 모두 1부터 셉니다.

use crate::prelude::*;

/// Find the lowest value that at least k of the numbers do not exceed.
///
/// O(n · commands) time, O(commands) space.
fn count_up(array: &[usize], commands: &[[usize; 3]]) -> Vec<usize> {
    let answer = |&[i, j, k]: &[usize; 3]| {
        let at_most = |value: usize| (i..=j).filter(|place| array[place - 1] <= value).count();
        (1..=100)
            .find(|&value| at_most(value) >= k)
            .expect("no number is above 100")
    };
    commands.iter().map(answer).collect()
}

/// Sort a copy of each part.
///
/// It must be a copy, since the next command needs the array as it was. Counted
/// from 0 and without its end, the part is `i - 1..j`.
///
/// O(n log n · commands) time, O(n) space.
fn sort_a_copy(array: &[usize], commands: &[[usize; 3]]) -> Vec<usize> {
    let answer = |&[i, j, k]: &[usize; 3]| {
        let mut part = array[i - 1..j].to_vec();
        part.sort_unstable();
        part[k - 1]
    };
    commands.iter().map(answer).collect()
}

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
        "each command's part has a k-th number",
        "각 명령이 자른 구간에는 k번째 수가 있습니다",
        || commands.iter().all(|&[i, j, k]| i + k - 1 <= j),
    );
}

const EXAMPLES: &[Example] = &[(
    "[1, 5, 2, 6, 3, 7, 4], [[2, 5, 3], [4, 4, 1], [1, 7, 3]]",
    "[5, 6, 3]",
)];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[10, 2], [[1, 2, 1]]",
        english: "As text 10 comes before 2, and that is how JavaScript's `sort()` compares.",
        korean: "문자열로는 10이 2보다 앞인데, JavaScript의 `sort()`는 기본으로 문자열 순서를 씁니다.",
    },
    Trap {
        input: "[2, 1], [[1, 2, 1], [1, 1, 1]]",
        english: "The second command needs the array as it was before the first.",
        korean: "둘째 명령은 첫째 명령으로 정렬하기 전의 배열에 적용해야 합니다.",
    },
    Trap {
        input: "[1, 1, 2], [[1, 3, 2]]",
        english: "A number that is there twice counts twice.",
        korean: "같은 수가 두 번 나오면 두 번 모두 셉니다.",
    },
];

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
    solution(array: Vec<usize>, commands: Vec<[usize; 3]>) -> Vec<usize>;
    approaches: [count_up, sort_a_copy];
    size: array.len(), in 1..=100;
    shapes: [whole_array];
}
