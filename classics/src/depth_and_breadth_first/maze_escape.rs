//! # 159993 · 미로 탈출 · level 2
//!
//! In the maze `maps`, `X` is a wall and every other square is open. Walk from the
//! start `S` to the lever `L` and then to the exit `E`, by steps up, down, left and
//! right. Any square may be passed at any time. Return the fewest steps, or -1.
//!
//! 미로 `maps`에서 `X`는 벽이고 나머지 칸은 언제든 지나갈 수 있습니다. 시작 지점 `S`에서
//! 상하좌우로 움직여 레버 `L`을 당긴 뒤 출구 `E`까지 가는 최소 이동 횟수를 구하고, 갈 수 없으면 -1이
//! 답입니다.

use std::collections::VecDeque;

use crate::prelude::*;

/// Let water spread from the lever, and note when it wets the start and the exit.
///
/// A way is as long backwards as forwards, so both legs can be measured from there.
///
/// O(n⁴) time, O(n²) space.
fn flood_from_the_lever(maps: &[String]) -> Option<usize> {
    // In one line with a wall after each row, a step is 1 or `width` places.
    let width = maps[0].len() + 1;
    let maze = maps.join("X").into_bytes();
    let mut is_wet: Vec<bool> = maze.iter().map(|&square| square == b'L').collect();
    let mut legs = Vec::new();
    for second in 1.. {
        let is_wet_at = |place: usize| is_wet.get(place) == Some(&true);
        let touches_water = |place: usize| {
            [1, width]
                .iter()
                .any(|&step| is_wet_at(place + step) || is_wet_at(place.wrapping_sub(step)))
        };
        let flooded: Vec<usize> = (0..maze.len())
            .filter(|&place| maze[place] != b'X' && !is_wet[place] && touches_water(place))
            .collect();
        if flooded.is_empty() {
            break;
        }
        for place in flooded {
            is_wet[place] = true;
            if maze[place] != b'O' {
                legs.push(second);
            }
        }
    }
    (legs.len() == 2).then(|| legs[0] + legs[1])
}

/// Search breadth first to the lever, and then afresh from there to the exit.
///
/// The two legs do not affect each other, so each can be as short as possible. The
/// second may go back over the first, and so must not inherit what was seen.
///
/// O(n²) time, O(n²) space.
fn two_searches(maps: &[String]) -> Option<usize> {
    Some(steps_between(maps, 'S', b'L')? + steps_between(maps, 'L', b'E')?)
}

fn steps_between(maps: &[String], from: char, to: u8) -> Option<usize> {
    // A square that has been seen is walled up in this copy.
    let mut maze: Vec<Vec<u8>> = maps.iter().map(|row| row.bytes().collect()).collect();
    let (y, x) = (0..maps.len()).find_map(|y| Some((y, maps[y].find(from)?)))?;
    let mut queue = VecDeque::from([(y, x, 0)]);
    while let Some((y, x, steps)) = queue.pop_front() {
        // A step back from 0 wraps round to a huge index, which is off the map too.
        for (y, x) in [
            (y + 1, x),
            (y, x + 1),
            (y.wrapping_sub(1), x),
            (y, x.wrapping_sub(1)),
        ] {
            if y < maze.len() && x < maze[y].len() && maze[y][x] != b'X' {
                if maze[y][x] == to {
                    return Some(steps + 1);
                }
                maze[y][x] = b'X';
                queue.push_back((y, x, steps + 1));
            }
        }
    }
    None
}

fn rules(check: &mut Rules, maps: &[String]) {
    check.length("maps", maps.len(), 5..=100);
    check.letters("maps[i]", maps, "SELOX");
    check.lengths("maps[i]", maps.iter().map(String::len), 5..=100);
    check.promise(
        "maps is a rectangle",
        "maps는 직사각형입니다",
        || maps.iter().all(|row| row.len() == maps[0].len()),
    );
    check.promise(
        "there is exactly one each of S, L and E",
        "S, L, E는 정확히 하나씩 있습니다",
        || {
            "SLE"
                .chars()
                .all(|mark| maps.concat().matches(mark).count() == 1)
        },
    );
}

const EXAMPLES: &[Example] = &[
    (r#"["SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"]"#, "16"),
    (r#"["LOOXS", "OOOOX", "OOOOO", "OOOOO", "EOOOO"]"#, "-1"),
];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"["SOEOL", "XXXXX", "XXXXX", "XXXXX", "XXXXX"]"#,
        english: "The way to the lever passes the exit, and the way back uses the same squares.",
        korean: "레버로 가는 길에 출구를 지나고, 돌아올 때 같은 칸을 다시 밟습니다.",
    },
    Trap {
        input: r#"["SOLXE", "XXXXX", "XXXXX", "XXXXX", "XXXXX"]"#,
        english: "The lever can be reached, but the exit cannot.",
        korean: "레버에는 갈 수 있지만 출구에는 갈 수 없습니다.",
    },
    Trap {
        input: r#"["EOOSOOL", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX"]"#,
        english: "The maze is not square, and the way to the exit passes the start again.",
        korean: "미로가 정사각형이 아니고, 출구로 가는 길에 시작 지점을 다시 지납니다.",
    },
];

/// Here n is the longer side.
fn random(n: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(5..=n);
    let (height, width) = rng.either_order(n, other);
    let squares = rng.one_of(&["OOX", "OOOX", "OOOOOX"]);
    let mut maze = rng.word(height * width, squares);
    for (place, mark) in rng
        .distinct(3, 0..=maze.len() - 1)
        .into_iter()
        .zip(["S", "L", "E"])
    {
        maze.replace_range(place..=place, mark);
    }
    (0..height)
        .map(|y| maze[y * width..][..width].into())
        .collect()
}

/// The most shortest ways to each square, on both legs.
fn no_walls(n: usize, _: &mut Rng) -> Input {
    let mut maps = vec!["O".repeat(n); n];
    maps[0].replace_range(..2, "SE");
    maps[n - 1].replace_range(n - 1.., "L");
    maps
}

/// One way through two thirds of all the squares, there and back.
///
/// Every third diagonal is a wall, with a gap at one end and then at the other.
fn staircases(n: usize, rng: &mut Rng) -> Input {
    let mut maps = no_walls(n, rng);
    for diagonal in (2..2 * n - 2).step_by(3) {
        let (top, bottom) = (diagonal.saturating_sub(n - 1), diagonal.min(n - 1));
        let gap = if diagonal % 2 == 0 { top } else { bottom };
        for y in (top..=bottom).filter(|&y| y != gap) {
            let x = diagonal - y;
            maps[y].replace_range(x..=x, "X");
        }
    }
    maps
}

classic! {
    solution(maps: Vec<String>) -> Option<usize>;
    approaches: [flood_from_the_lever if maps.len() <= 50, two_searches];
    size: maps.len().max(maps[0].len()), in 5..=100;
    shapes: [no_walls, staircases];
    draws: |n| if n <= 12 { 200 } else { 5 };
}
