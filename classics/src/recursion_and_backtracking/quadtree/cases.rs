//! The rules of the input, and the inputs that solutions are tried on.
//!
//! A size is the number of levels: 1 for a single cell, and 11 for a side of 1,024.

use super::{check_and_split, merge_upwards};
use crate::prelude::*;

fn rules(check: &mut Rules, arr: &[Vec<usize>]) {
    check.length("arr", arr.len(), 1..=1024);
    check.promise(
        pick(
            "arr is a square whose side is a power of two",
            "arr는 한 변의 길이가 2의 거듭제곱인 정사각형입니다",
        ),
        || arr.len().is_power_of_two() && arr.iter().all(|row| row.len() == arr.len()),
    );
    check.each("arr[i][j]", arr.iter().flatten(), 0..=1);
}

const EXAMPLES: &[Example] = &[
    ("[[1,1,0,0], [1,0,0,0], [1,0,0,1], [1,1,1,1]]", "[4, 9]"),
    (
        "[[1,1,1,1,1,1,1,1], [0,1,1,1,1,1,1,1], [0,0,0,0,1,1,1,1], [0,1,0,0,1,1,1,1], [0,0,0,0,0,0,1,1], [0,0,0,0,0,0,0,1], [0,0,0,0,1,0,0,1], [0,0,0,0,1,1,1,1]]",
        "[10, 15]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[0,0], [0,0]]",
            about: pick(
                "The whole array is alike, so it is never cut, and no 1 is left.",
                "배열 전체가 같은 값이어서 한 번도 나누지 않고, 1은 하나도 남지 않습니다.",
            ),
        },
        Trap {
            input: "[[1]]",
            about: pick(
                "There is only one cell, which has no quarters.",
                "칸이 하나뿐이어서 넷으로 나눌 수 없습니다.",
            ),
        },
        Trap {
            input: "[[0,1,0,1], [1,1,1,1], [0,1,0,1], [1,1,1,1]]",
            about: pick(
                "The four quarters equal one another, but each has both 0s and 1s.",
                "네 영역의 모양은 서로 같지만, 영역마다 0과 1이 섞여 있습니다.",
            ),
        },
    ]
}

/// Doubles the side again and again, and flips some of the new cells each time. So there
/// are squares of every size that are all alike, or nearly so.
fn random(levels: usize, rng: &mut Rng) -> Input {
    let mut arr = vec![vec![rng.usize(0..=1)]];
    for level in 1..levels {
        let side = 1 << level;
        let rarity = rng.one_of(&[2, 8, side * side]);
        arr = square(side, |y, x| {
            arr[y / 2][x / 2] ^ usize::from(rng.one_in(rarity))
        });
    }
    arr
}

/// Nothing can be compressed, which makes the most calls and leaves every cell to be counted.
fn chessboard(levels: usize, _: &mut Rng) -> Input {
    square(1 << (levels - 1), |y, x| (y + x) % 2)
}

/// Only the last cell differs, so every check reads its square to the end.
fn last_cell_differs(levels: usize, _: &mut Rng) -> Input {
    let side = 1 << (levels - 1);
    square(side, |y, x| usize::from(y.min(x) < side - 1))
}

fn square(side: usize, mut cell: impl FnMut(usize, usize) -> usize) -> Input {
    (0..side)
        .map(|y| (0..side).map(|x| cell(y, x)).collect())
        .collect()
}

classic! {
    number: 68936;
    title: "쿼드압축 후 개수 세기";
    level: 2;
    solution(arr: Vec<Vec<usize>>) -> [usize; 2];
    approaches: [merge_upwards if arr.len() <= 512, check_and_split];
    exam_exponent: None;
    size: arr.len().ilog2() as usize + 1, in 1..=11;
    size_name: pick("levels of the quadtree", "쿼드 트리의 단계 수");
    shapes: [chessboard, last_cell_differs];
    timed_up_to: 9;
    draws: |levels| match levels { ..=4 => 300, 5 => 30, 6 | 7 => 4, 8 => 1, _ => 0 };
}
