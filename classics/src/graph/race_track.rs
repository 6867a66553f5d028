//! # 67259 · [카카오 인턴] 경주로 건설 · level 3
//!
//! In the square grid `board`, 0 is free and 1 is a wall. Build a track from the top
//! left square to the bottom right one. Each step up, down, left or right costs 100,
//! and each corner 500 more. Return the lowest cost.
//!
//! 정사각 격자 `board`에서 0은 빈칸, 1은 벽입니다. 왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로
//! 경주로를 놓습니다. 한 칸 이동할 때마다 100원이 들고 코너마다 500원이 더 들 때,
//! 최소 비용을 구합니다.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::prelude::*;

/// Lay whole straights from every square, until no square gets cheaper.
///
/// Each straight is charged for the corner at its start, so no direction need be
/// remembered. The first has no corner, and gets its 500 back at the end.
///
/// O(n⁵) time, O(n²) space.
fn straight_by_straight(board: &[Vec<usize>]) -> usize {
    cost_by_straights(board).expect("a track can be built")
}

fn cost_by_straights(board: &[Vec<usize>]) -> Option<usize> {
    let n = board.len();
    let mut best: Vec<Vec<Option<usize>>> = vec![vec![None; n]; n];
    best[0][0] = Some(0);
    let mut improved = vec![(0_usize, 0_usize)];
    while !improved.is_empty() {
        for (from_y, from_x) in std::mem::take(&mut improved) {
            for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                let (mut y, mut x, mut cost) = (from_y, from_x, best[from_y][from_x]? + 500);
                loop {
                    (y, x) = (y.wrapping_add_signed(down), x.wrapping_add_signed(right));
                    if y >= n || x >= n || board[y][x] == 1 {
                        break;
                    }
                    cost += 100;
                    if best[y][x].is_none_or(|known| cost < known) {
                        best[y][x] = Some(cost);
                        improved.push((y, x));
                    }
                }
            }
        }
        improved.sort_unstable();
        improved.dedup();
    }
    Some(best[n - 1][n - 1]? - 500)
}

/// Run Dijkstra's algorithm on pairs of a square and the axis of arrival.
///
/// The cheapest way to a square may face the wrong way, and lose to one that costs a
/// little more but needs no corner. So a square is two nodes: reached across, and
/// reached along. Steps differ in cost, so a heap takes the place of the queue.
///
/// O(n² log n) time, O(n²) space.
fn dijkstra(board: &[Vec<usize>]) -> usize {
    const ACROSS: usize = 0;
    const ALONG: usize = 1;
    let n = board.len();
    let mut is_settled = vec![vec![[false; 2]; n]; n];
    let mut heap =
        BinaryHeap::from([ACROSS, ALONG].map(|axis| Reverse((0, 0_usize, 0_usize, axis))));
    while let Some(Reverse((cost, y, x, axis))) = heap.pop() {
        if (y, x) == (n - 1, n - 1) {
            return cost;
        }
        if is_settled[y][x][axis] {
            continue;
        }
        is_settled[y][x][axis] = true;
        // A step back from 0 wraps round to a huge index, which is off the board too.
        for (y, x, next_axis) in [
            (y, x + 1, ACROSS),
            (y, x.wrapping_sub(1), ACROSS),
            (y + 1, x, ALONG),
            (y.wrapping_sub(1), x, ALONG),
        ] {
            if y < n && x < n && board[y][x] == 0 {
                let step = if next_axis == axis { 100 } else { 600 };
                heap.push(Reverse((cost + step, y, x, next_axis)));
            }
        }
    }
    unreachable!("a track can be built")
}

fn rules(check: &mut Rules, board: &[Vec<usize>]) {
    let n = board.len();
    check.length("board", n, 3..=25);
    check.promise(
        "board is a square",
        "board는 정사각형입니다",
        || board.iter().all(|row| row.len() == n),
    );
    check.each("board[i][j]", board.iter().flatten(), 0..=1);
    check.promise(
        "the start and the goal are free, and a track between them can be built",
        "출발 칸과 도착 칸은 비어 있고, 둘을 잇는 경주로를 놓을 수 있습니다",
        || board[0][0] == 0 && cost_by_straights(board).is_some(),
    );
}

const EXAMPLES: &[Example] = &[
    ("[[0,0,0], [0,0,0], [0,0,0]]", "900"),
    (
        "[[0,0,0,0,0,0,0,1], [0,0,0,0,0,0,0,0], [0,0,0,0,0,1,0,0], [0,0,0,0,1,0,0,0], [0,0,0,1,0,0,0,1], [0,0,1,0,0,0,1,0], [0,1,0,0,0,1,0,0], [1,0,0,0,0,0,0,0]]",
        "3800",
    ),
    ("[[0,0,1,0], [0,0,0,0], [0,1,0,1], [1,0,0,0]]", "2100"),
    (
        "[[0,0,0,0,0,0], [0,1,1,1,1,0], [0,0,1,0,0,0], [1,0,0,1,0,1], [0,1,0,0,0,1], [0,0,0,0,0,0]]",
        "3200",
    ),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[[0,0,0,0,0], [0,1,1,1,0], [0,0,1,0,0], [1,0,0,0,1], [1,1,1,0,0]]",
        english: "Where the two ways meet, the dearer one faces the right way and wins in the end.",
        korean: "두 경로가 만나는 칸에서는 더 비싼 쪽이 방향이 맞아서 결국 더 쌉니다.",
    },
    Trap {
        input: "[[0,1,0], [0,1,0], [0,0,0]]",
        english: "The track has to start downwards, and its first step is no corner.",
        korean: "아래쪽으로만 출발할 수 있고, 첫 칸에는 코너 비용이 붙지 않습니다.",
    },
    Trap {
        input: "[[0,0,0,0,1,0,0,0], [1,0,1,0,0,1,0,0], [1,1,0,0,1,0,0,0], [0,0,0,0,0,0,0,0], [0,0,0,1,0,0,1,1], [0,1,0,0,0,0,0,0], [0,0,1,1,1,1,0,1], [0,0,0,0,0,0,0,0]]",
        english: "There is only one first step. The best track has cost 3,900 on the square before the goal, which another reaches for 3,800.",
        korean: "출발 방향은 하나뿐입니다. 도착 직전 칸까지 3,800원에 가는 경로도 있지만, 3,900원에 가는 경로가 결국 더 쌉니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let walls_one_in = rng.one_of(&[3, 3, 4, 6]);
    loop {
        let mut square = |_| usize::from(rng.one_in(walls_one_in));
        let mut board: Input = (0..n).map(|_| (0..n).map(&mut square).collect()).collect();
        board[0][0] = 0;
        if cost_by_straights(&board).is_some() {
            return board;
        }
    }
}

/// The most ways of equal cost.
fn no_walls(n: usize, _: &mut Rng) -> Input {
    vec![vec![0; n]; n]
}

/// One way through two thirds of the squares, with a corner on nearly every one.
///
/// Every third diagonal is a wall, with a gap at one end and then at the other.
fn staircases(n: usize, rng: &mut Rng) -> Input {
    let mut board = no_walls(n, rng);
    for diagonal in (2..2 * n - 2).step_by(3) {
        let (top, bottom) = (diagonal.saturating_sub(n - 1), diagonal.min(n - 1));
        let gap = if diagonal % 2 == 0 { top } else { bottom };
        for y in (top..=bottom).filter(|&y| y != gap) {
            board[y][diagonal - y] = 1;
        }
    }
    board
}

classic! {
    solution(board: Vec<Vec<usize>>) -> usize;
    approaches: [straight_by_straight, dijkstra];
    size: board.len(), in 3..=25;
    shapes: [no_walls, staircases];
    timed_up_to: 12;
}
