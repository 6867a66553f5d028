//! The rules of the input, and the inputs that solutions are tried on.

use super::{breadth_first, sweep_until_stable};
use crate::prelude::*;

fn rules(check: &mut Rules, maps: &[Vec<usize>]) {
    check.length("maps", maps.len(), 1..=100);
    check.lengths("maps[i]", maps.iter().map(Vec::len), 1..=100);
    check.promise(
        pick(
            "maps is a rectangle of more than one square",
            "maps는 두 칸 이상인 직사각형입니다",
        ),
        || maps.iter().all(|row| row.len() == maps[0].len()) && maps.len() * maps[0].len() > 1,
    );
    check.each("maps[i][j]", maps.iter().flatten(), 0..=1);
    check.assume(
        pick(
            "the start and the goal are open",
            "출발 칸과 도착 칸은 벽이 아닙니다",
        ),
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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[1, 1, 1]]",
            about: pick(
                "The map is not square, so its width and height cannot be swapped.",
                "맵이 정사각형이 아니므로 행과 열의 크기를 바꿔 쓰면 안 됩니다.",
            ),
        },
        Trap {
            input: "[[1, 0, 1], [0, 0, 1]]",
            about: pick(
                "The start is walled in. The far side of the map, which is index -1 in Python, is open.",
                "출발 칸이 벽에 갇혀 있습니다. Python에서 인덱스 -1에 해당하는 반대편 칸은 길입니다.",
            ),
        },
        Trap {
            input: "[[1, 1, 1], [0, 0, 1], [1, 1, 1], [1, 0, 0], [1, 1, 1]]",
            about: pick(
                "The only way has to go left, away from the goal.",
                "경로가 하나뿐인데, 도중에 도착 칸에서 멀어지는 왼쪽으로도 가야 합니다.",
            ),
        },
    ]
}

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
    number: 1844;
    title: "게임 맵 최단거리";
    level: 2;
    has_efficiency_tests: true;
    solution(maps: Vec<Vec<usize>>) -> Option<usize>;
    approaches: [sweep_until_stable, breadth_first];
    exam_exponent: Some(2);
    size: maps.len().max(maps[0].len()), in 2..=100;
    size_name: pick("longer side", "긴 변의 길이");
    shapes: [no_walls, winding, staircases];
    draws: |n| if n <= 12 { 200 } else { 5 };
}
