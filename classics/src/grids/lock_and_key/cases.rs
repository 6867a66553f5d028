//! The rules of the input, and the inputs that solutions are tried on.

use super::{on_a_large_board, start_from_a_hole, turn_and_slide};
use crate::prelude::*;

fn rules(check: &mut Rules, key: &[Vec<usize>], lock: &[Vec<usize>]) {
    check.length("lock", lock.len(), 3..=20);
    check.length("key", key.len(), up_to("lock.length", 3..=lock.len()));
    check.promise(
        pick("key and lock are squares", "key와 lock은 정사각형입니다"),
        || {
            [key, lock]
                .iter()
                .all(|grid| grid.iter().all(|row| row.len() == grid.len()))
        },
    );
    check.each("key[i][j]", key.iter().flatten(), 0..=1);
    check.each("lock[i][j]", lock.iter().flatten(), 0..=1);
    check.assume(
        pick(
            "the answer is the same whether or not the key has to overlap the lock",
            "열쇠가 자물쇠와 한 칸이라도 겹쳐야 한다고 보든 아니든 답이 같습니다",
        ),
        || !fits_only_off_the_lock(key, lock),
    );
}

/// The statement does not say whether a key that lies wholly outside opens a lock without holes.
/// Every overlap includes a corner of the key, so that matters only if all four are bumps.
fn fits_only_off_the_lock(key: &[Vec<usize>], lock: &[Vec<usize>]) -> bool {
    let last = key.len() - 1;
    let corners = [key[0][0], key[0][last], key[last][0], key[last][last]];
    !corners.contains(&0) && lock.iter().all(|row| !row.contains(&0))
}

const EXAMPLES: &[Example] = &[(
    "[[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]",
    "true",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[1, 1, 1], [1, 1, 1], [1, 1, 1]], [[0, 1, 1], [1, 1, 1], [1, 1, 1]]",
            about: pick(
                "The key fits only when all but one square of it is above or to the left of the lock.",
                "열쇠가 한 칸만 남기고 자물쇠의 왼쪽 위로 벗어나야 맞습니다.",
            ),
        },
        Trap {
            input: "[[1, 1, 1], [1, 1, 1], [1, 1, 1]], [[1, 1, 1], [1, 0, 1], [1, 1, 1]]",
            about: pick(
                "The hole can be filled, but never without two bumps meeting.",
                "홈을 채울 수는 있지만 그때마다 돌기끼리 부딪칩니다.",
            ),
        },
        Trap {
            input: "[[0, 0, 0], [0, 1, 0], [0, 0, 0]], [[1, 1, 1], [1, 1, 1], [1, 1, 1]]",
            about: pick(
                "The lock has no hole, so there is nothing to fill.",
                "자물쇠에 홈이 없어서 채울 곳이 없습니다.",
            ),
        },
        Trap {
            input: "[[1, 1, 1], [1, 0, 0], [0, 0, 0]], [[0, 1, 1], [0, 1, 1], [0, 0, 1]]",
            about: pick(
                "The key fits only after three clockwise quarter turns.",
                "열쇠를 시계 방향으로 세 번 돌려야만 맞습니다.",
            ),
        },
    ]
}

/// A lock that is drawn by itself hardly ever opens. So it is cast from the key, and then
/// half of the time one of the two is spoilt a little.
fn random(n: usize, rng: &mut Rng) -> Input {
    let side = rng.usize(3..=n);
    let bumps = rng.one_of(&[1, 2, 3, 3, 4, 5]);
    let square = |rng: &mut Rng| usize::from(rng.usize(..6) < bumps);
    let mut key: Vec<Vec<usize>> = (0..side)
        .map(|_| (0..side).map(|_| square(rng)).collect())
        .collect();

    // The key's last row and column. It lies wholly on the lock, or anywhere that touches it.
    let ends = if rng.one_in(3) {
        side - 1..n
    } else {
        0..n + side - 1
    };
    let (bottom, right) = (rng.usize(ends.clone()), rng.usize(ends));
    let mut lock = vec![vec![1; n]; n];
    for y in (bottom + 1).saturating_sub(side)..n.min(bottom + 1) {
        for x in (right + 1).saturating_sub(side)..n.min(right + 1) {
            lock[y][x] = 1 - key[y + side - 1 - bottom][x + side - 1 - right];
        }
    }

    match rng.usize(..8) {
        0 => key.reverse(),
        1 => key[rng.usize(..side)][rng.usize(..side)] ^= 1,
        2..=4 => lock[rng.usize(..n)][rng.usize(..n)] ^= 1,
        _ => {}
    }
    if fits_only_off_the_lock(&key, &lock) {
        key[0][0] = 0;
    }
    for _ in 0..rng.usize(..4) {
        key = (0..side)
            .map(|x| key.iter().rev().map(|row| row[x]).collect())
            .collect();
    }
    (key, lock)
}

/// One bump for two holes in the last row, so every placing fails, and fails late.
fn one_bump_short(n: usize, _: &mut Rng) -> Input {
    let (mut key, mut lock) = (vec![vec![0; n]; n], vec![vec![1; n]; n]);
    key[n - 1][n - 1] = 1;
    lock[n - 1][n - 2..].fill(0);
    (key, lock)
}

/// The most holes that a key can fill.
fn nothing_but_holes(n: usize, _: &mut Rng) -> Input {
    (vec![vec![1; n]; n], vec![vec![0; n]; n])
}

/// A key without a bump fills nothing.
fn blank_key(n: usize, _: &mut Rng) -> Input {
    (vec![vec![0; 3]; 3], vec![vec![0; n]; n])
}

classic! {
    number: 60059;
    title: "자물쇠와 열쇠";
    level: 3;
    solution(key: Vec<Vec<usize>>, lock: Vec<Vec<usize>>) -> bool;
    approaches: [on_a_large_board, start_from_a_hole, turn_and_slide];
    exam_exponent: Some(4);
    size: lock.len(), in 3..=20;
    shapes: [one_bump_short, nothing_but_holes, blank_key];
    timed_up_to: 10;
    draws: |n| match n { ..=4 => 200, 5 => 80, 6 | 7 => 25, _ => 8 };
}
