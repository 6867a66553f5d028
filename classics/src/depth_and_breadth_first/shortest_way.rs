//! # 1844 · 게임 맵 최단거리 · level 2 · efficiency tests
//!
//! In the grid `maps`, 1 is open and 0 is a wall. Walk from the top left square to
//! the bottom right one, by steps up, down, left and right. Return the fewest squares
//! on such a way, counting both ends, or -1 if there is none.
//!
//! 격자 `maps`에서 1은 길, 0은 벽입니다. 왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로 움직일
//! 때 양 끝을 포함해 최소 몇 칸을 지나는지 구하고, 갈 수 없으면 -1이 답입니다.

use std::collections::VecDeque;

use crate::prelude::*;

/// Give each square one more than its best neighbour, until nothing changes.
///
/// O(n⁴) time, O(n²) space.
fn sweep_until_stable(maps: &[Vec<usize>]) -> Option<usize> {
    let (height, width) = (maps.len(), maps[0].len());
    let far = height * width + 1;
    // With a frame around the map, so that every square has four neighbours.
    let mut best = vec![vec![far; width + 2]; height + 2];
    best[1][1] = 1;
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for y in 1..=height {
            for x in (1..=width).filter(|x| maps[y - 1][x - 1] == 1) {
                let nearest = best[y - 1][x]
                    .min(best[y + 1][x])
                    .min(best[y][x - 1])
                    .min(best[y][x + 1]);
                if nearest + 1 < best[y][x] {
                    best[y][x] = nearest + 1;
                    has_changed = true;
                }
            }
        }
    }
    Some(best[height][width]).filter(|&squares| squares < far)
}

/// Visit the squares in order of distance, with a queue.
///
/// The first way to reach a square is then a shortest one. A square is closed when
/// it is *put into* the queue. If it were closed only when taken out, it could be
/// queued once for each way that leads to it.
///
/// O(n²) time, O(n²) space.
fn breadth_first(maps: &[Vec<usize>]) -> Option<usize> {
    let (height, width) = (maps.len(), maps[0].len());
    let mut open = maps.to_vec();
    open[0][0] = 0;
    let mut queue = VecDeque::from([(0_usize, 0_usize, 1)]);
    while let Some((y, x, squares)) = queue.pop_front() {
        if (y, x) == (height - 1, width - 1) {
            return Some(squares);
        }
        // A step back from 0 wraps round to a huge index, which is off the map too.
        for (y, x) in [
            (y + 1, x),
            (y, x + 1),
            (y.wrapping_sub(1), x),
            (y, x.wrapping_sub(1)),
        ] {
            if y < height && x < width && open[y][x] == 1 {
                open[y][x] = 0;
                queue.push_back((y, x, squares + 1));
            }
        }
    }
    None
}

fn rules(check: &mut Rules, maps: &[Vec<usize>]) {
    check.length("maps", maps.len(), 1..=100);
    check.lengths("maps[i]", maps.iter().map(Vec::len), 1..=100);
    check.promise(
        "maps is a rectangle of more than one square",
        "maps는 두 칸 이상인 직사각형입니다",
        || maps.iter().all(|row| row.len() == maps[0].len()) && maps.len() * maps[0].len() > 1,
    );
    check.each("maps[i][j]", maps.iter().flatten(), 0..=1);
    check.assume(
        "the start and the goal are open",
        "출발 칸과 도착 칸은 벽이 아닙니다",
        || maps[0][0] == 1 && maps[maps.len() - 1].last() == Some(&1),
    );
}

const EXAMPLES: &[Example] = &[
    (
        "[[1,0,1,1,1], [1,0,1,0,1], [1,0,1,1,1], [1,1,1,0,1], [0,0,0,0,1]]",
        "11",
    ),
    (
        "[[1,0,1,1,1], [1,0,1,0,1], [1,0,1,1,1], [1,1,1,0,0], [0,0,0,0,1]]",
        "-1",
    ),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[[1, 1, 1]]",
        english: "The map is not square, so its width and height cannot be swapped.",
        korean: "맵이 정사각형이 아니므로 행과 열의 크기를 바꿔 쓰면 안 됩니다.",
    },
    Trap {
        input: "[[1, 0, 1], [0, 0, 1]]",
        english: "The start is walled in. The far side of the map, which is index -1 in Python, is open.",
        korean: "출발 칸이 벽에 갇혀 있습니다. Python에서 인덱스 -1에 해당하는 반대편 칸은 길입니다.",
    },
    Trap {
        input: "[[1, 1, 1], [0, 0, 1], [1, 1, 1], [1, 0, 0], [1, 1, 1]]",
        english: "The only way has to go left, away from the goal.",
        korean: "경로가 하나뿐인데, 도중에 도착 칸에서 멀어지는 왼쪽으로도 가야 합니다.",
    },
];

/// Here n is the longer side.
fn random(n: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(1..=n).max(rng.usize(1..=n));
    let (height, width) = rng.either_order(n, other);
    let walls_one_in = rng.one_of(&[3, 4, 6]);
    let mut square = |_| usize::from(!rng.one_in(walls_one_in));
    let mut maps: Input = (0..height)
        .map(|_| (0..width).map(&mut square).collect())
        .collect();
    maps[0][0] = 1;
    maps[height - 1][width - 1] = 1;
    maps
}

/// The most shortest ways to each square.
fn no_walls(n: usize, _: &mut Rng) -> Input {
    vec![vec![1; n]; n]
}

/// One way that winds up and down through half of all the squares.
fn winding(n: usize, rng: &mut Rng) -> Input {
    let mut maps = no_walls(n, rng);
    for x in (1..n - 1).step_by(2) {
        let gap = if x % 4 == 1 { n - 1 } else { 0 };
        for (y, row) in maps.iter_mut().enumerate() {
            row[x] = usize::from(y == gap);
        }
    }
    maps
}

/// A still longer way, through two thirds of the squares.
///
/// Every third diagonal is a wall, with a gap at one end and then at the other.
fn staircases(n: usize, rng: &mut Rng) -> Input {
    let mut maps = no_walls(n, rng);
    for diagonal in (2..2 * n - 2).step_by(3) {
        let (top, bottom) = (diagonal.saturating_sub(n - 1), diagonal.min(n - 1));
        let gap = if diagonal % 2 == 0 { top } else { bottom };
        for y in (top..=bottom).filter(|&y| y != gap) {
            maps[y][diagonal - y] = 0;
        }
    }
    maps
}

classic! {
    solution(maps: Vec<Vec<usize>>) -> Option<usize>;
    approaches: [sweep_until_stable, breadth_first];
    size: maps.len().max(maps[0].len()), in 2..=100;
    shapes: [no_walls, winding, staircases];
    draws: |n| if n <= 12 { 200 } else { 5 };
}
