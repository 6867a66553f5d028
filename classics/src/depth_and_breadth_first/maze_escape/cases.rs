//! The rules of the input, and the inputs that solutions are tried on.

use super::{flood_from_the_lever, lever_in_the_state, two_searches};
use crate::prelude::*;

fn rules(check: &mut Rules, maps: &[String]) {
    check.length("maps", maps.len(), 5..=100);
    check.letters("maps[i]", maps, "SELOX");
    check.lengths("maps[i]", maps.iter().map(String::len), 5..=100);
    check.promise(
        pick("maps is a rectangle", "maps는 직사각형입니다"),
        || maps.iter().all(|row| row.len() == maps[0].len()),
    );
    check.promise(
        pick(
            "there is exactly one each of S, L and E",
            "S, L, E는 정확히 하나씩 있습니다",
        ),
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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["SOEOL", "XXXXX", "XXXXX", "XXXXX", "XXXXX"]"#,
            about: pick(
                "The way to the lever passes the exit, and the way back uses the same squares.",
                "레버로 가는 길에 출구를 지나고, 돌아올 때 같은 칸을 다시 밟습니다.",
            ),
        },
        Trap {
            input: r#"["SOLXE", "XXXXX", "XXXXX", "XXXXX", "XXXXX"]"#,
            about: pick(
                "The lever can be reached, but the exit cannot.",
                "레버에는 갈 수 있지만 출구에는 갈 수 없습니다.",
            ),
        },
        Trap {
            input: r#"["EOOSOOL", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX"]"#,
            about: pick(
                "The maze is not square, and the way to the exit passes the start again.",
                "미로가 정사각형이 아니고, 출구로 가는 길에 시작 지점을 다시 지납니다.",
            ),
        },
    ]
}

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
    number: 159_993;
    title: "미로 탈출";
    level: 2;
    solution(maps: Vec<String>) -> Option<usize>;
    approaches: [flood_from_the_lever if maps.len() <= 50, lever_in_the_state, two_searches];
    exam_exponent: Some(2);
    size: maps.len().max(maps[0].len()), in 5..=100;
    size_name: pick("longer side", "긴 변의 길이");
    shapes: [no_walls, staircases];
    draws: |n| if n <= 12 { 200 } else { 5 };
}
