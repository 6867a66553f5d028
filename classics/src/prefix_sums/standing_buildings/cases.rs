//! The rules of the input, and the inputs that solutions are tried on.

use super::{mark_the_corners, square_by_square};
use crate::prelude::*;

fn rules(check: &mut Rules, board: &[Vec<i64>], skill: &[[usize; 6]]) {
    check.length("board", board.len(), 1..=1000);
    check.lengths("board[i]", board.iter().map(Vec::len), 1..=1000);
    check.promise(
        pick("board is a rectangle", "board는 직사각형입니다"),
        || board.iter().all(|row| row.len() == board[0].len()),
    );
    check.each("board[i][j]", board.iter().flatten(), 1..=1000);
    check.length("skill", skill.len(), 1..=250_000);
    check.column("skill", skill, 0, 1..=2);
    check.promise("0 ≤ skill[i][1] ≤ skill[i][3] < board.length", || {
        let fits = |&[_, top, _, bottom, ..]: &[usize; 6]| top <= bottom && bottom < board.len();
        skill.iter().all(fits)
    });
    check.promise(
        "0 ≤ skill[i][2] ≤ skill[i][4] < board[0].length",
        || {
            let fits =
                |&[.., left, _, right, _]: &[usize; 6]| left <= right && right < board[0].len();
            skill.iter().all(fits)
        },
    );
    check.column("skill", skill, 5, 1..=500);
}

const EXAMPLES: &[Example] = &[
    (
        "[[5, 5, 5, 5, 5], [5, 5, 5, 5, 5], [5, 5, 5, 5, 5], [5, 5, 5, 5, 5]], [[1, 0, 0, 3, 4, 4], [1, 2, 0, 2, 3, 2], [2, 1, 0, 3, 1, 2], [1, 0, 1, 3, 3, 1]]",
        "10",
    ),
    (
        "[[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[1, 1, 1, 2, 2, 4], [1, 0, 0, 1, 1, 2], [2, 2, 0, 2, 0, 100]]",
        "6",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[1, 1], [1, 1], [1, 1]], [[1, 0, 0, 0, 0, 1]]",
            about: pick(
                "The board is higher than it is wide, and one building in its corner falls to exactly 0.",
                "맵이 세로로 길고, 구석의 건물 하나만 내구도가 정확히 0이 됩니다.",
            ),
        },
        Trap {
            input: "[[1, 1, 1]], [[1, 0, 1, 0, 2, 2]]",
            about: pick(
                "The board is a single row, and the attack reaches its last column.",
                "맵이 한 줄뿐이고, 공격 범위가 마지막 열에 닿습니다.",
            ),
        },
        Trap {
            input: "[[1]], [[1, 0, 0, 0, 0, 5], [2, 0, 0, 0, 0, 3]]",
            about: pick(
                "The durability falls well below 0, and the repair is too small to bring it back.",
                "내구도가 0보다 한참 아래로 내려가서 회복 스킬을 받아도 복구되지 않습니다.",
            ),
        },
        Trap {
            input: "[[1]], [[1, 0, 0, 0, 0, 2], [2, 0, 0, 0, 0, 2]]",
            about: pick(
                "The building is destroyed, and then repaired to exactly 1.",
                "건물이 파괴되었다가 복구되어 내구도가 정확히 1이 됩니다.",
            ),
        },
    ]
}

/// The longest side for n skills. Both reach their limits together, and the squares grow
/// in step with n.
fn side_for(n: usize) -> usize {
    (2 * n.isqrt() + 1).min(1000)
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let longest = if rng.one_in(10) {
        side_for(n).max(15)
    } else {
        side_for(n)
    };
    let (height, width) = (rng.usize(1..=longest), rng.usize(1..=longest));
    let (sturdiest, strongest) = rng.one_of(&[(1, 1), (2, 2), (3, 5), (9, 9), (1000, 500)]);
    let row = |_| (0..width).map(|_| rng.i64(1..=sturdiest)).collect();
    let board = (0..height).map(row).collect();

    let kinds = rng.one_of(&[&[1, 2][..], &[1, 2], &[1, 1, 2], &[1]]);
    let skill = |_| {
        let [[top, bottom], [left, right]] = [height, width].map(|side| {
            let (one, other) = (rng.usize(..side), rng.usize(..side));
            [one.min(other), one.max(other)]
        });
        [
            rng.one_of(kinds),
            top,
            left,
            bottom,
            right,
            rng.usize(1..=strongest),
        ]
    };
    (board, (0..n).map(skill).collect())
}

/// Every skill covers most of the largest board. Attacks and repairs take turns, so that
/// some buildings stand and some fall.
fn wide_skills(n: usize, rng: &mut Rng) -> Input {
    let side = side_for(n);
    let skill = |turn| {
        let [top, left, below, beside] = [(); 4].map(|()| rng.usize(0..=side / 10));
        [
            1 + turn % 2,
            top,
            left,
            side - 1 - below,
            side - 1 - beside,
            1,
        ]
    };
    (vec![vec![1; side]; side], (0..n).map(skill).collect())
}

/// The strongest attacks all hit one row, for the lowest durability. Its last building is spared.
fn lowest_durability(n: usize, _: &mut Rng) -> Input {
    let width = side_for(n);
    let attack = [1, 0, 0, 0, width - 2, 500];
    (vec![vec![1000; width]], vec![attack; n])
}

classic! {
    number: 92344;
    title: "파괴되지 않은 건물";
    level: 3;
    has_efficiency_tests: true;
    solution(board: Vec<Vec<i64>>, skill: Vec<[usize; 6]>) -> usize;
    approaches: [square_by_square if skill.len() <= 1000, mark_the_corners];
    exam_exponent: Some(1);
    size: skill.len(), in 1..=250_000;
    shapes: [wide_skills, lowest_durability];
    draws: |n| if n <= 12 { 200 } else { 5 };
}
