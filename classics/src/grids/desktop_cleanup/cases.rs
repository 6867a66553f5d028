//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_drag, outermost_files};
use crate::prelude::*;

fn rules(check: &mut Rules, wallpaper: &[String]) {
    check.length("wallpaper", wallpaper.len(), 1..=50);
    check.letters("wallpaper[i]", wallpaper, "#.");
    check.lengths("wallpaper[i]", wallpaper.iter().map(String::len), 1..=50);
    check.promise(
        pick("wallpaper is a rectangle", "wallpaper는 직사각형입니다"),
        || wallpaper.iter().all(|row| row.len() == wallpaper[0].len()),
    );
    check.promise(
        pick("there is at least one file", "파일이 하나 이상 있습니다"),
        || wallpaper.iter().any(|row| row.contains('#')),
    );
}

const EXAMPLES: &[Example] = &[
    (r#"[".#...", "..#..", "...#."]"#, "[0, 1, 3, 4]"),
    (
        r#"["..........", ".....#....", "......##..", "...##.....", "....#....."]"#,
        "[1, 3, 5, 8]",
    ),
    (
        r##"[".##...##.", "#..#.#..#", "#...#...#", ".#.....#.", "..#...#..", "...#.#...", "....#...."]"##,
        "[0, 0, 7, 9]",
    ),
    (r##"["..", "#."]"##, "[1, 0, 2, 1]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r##"["..#", "...", "#.."]"##,
            about: pick(
                "The first file is the rightmost and the last the leftmost, with an empty row between.",
                "첫 파일이 가장 오른쪽에, 마지막 파일이 가장 왼쪽에 있고 그 사이에 빈 행이 있습니다.",
            ),
        },
        Trap {
            input: r##"["#"]"##,
            about: pick(
                "A single file in row 0 and column 0 sets all four edges.",
                "0행 0열에 있는 파일 하나가 네 변을 모두 정합니다.",
            ),
        },
        Trap {
            input: r#"["..#.......#"]"#,
            about: pick(
                "The desktop is wider than it is high, and the files' columns have one digit and two.",
                "바탕화면이 가로로 길고, 파일의 열 번호가 한 자리인 것과 두 자리인 것이 있습니다.",
            ),
        },
    ]
}

/// Here n is the longer side.
fn random(n: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(1..=n);
    let (height, width) = rng.either_order(n, other);
    let mut wallpaper = vec![".".repeat(width); height];
    // With more than a few files, the answer is nearly always the whole desktop.
    let most_files = rng.one_of(&[2, 3, 5, height * width]);
    for _ in 0..rng.usize(1..=most_files) {
        let (y, x) = (rng.usize(..height), rng.usize(..width));
        wallpaper[y].replace_range(x..=x, "#");
    }
    wallpaper
}

/// All four numbers of the answer are as large as they can be.
fn far_corner(n: usize, _: &mut Rng) -> Input {
    let mut wallpaper = vec![".".repeat(n); n];
    wallpaper[n - 1].replace_range(n - 1.., "#");
    wallpaper
}

/// The most files, and the longest drag.
fn all_files(n: usize, _: &mut Rng) -> Input {
    vec!["#".repeat(n); n]
}

classic! {
    number: 161_990;
    title: "바탕화면 정리";
    level: 1;
    solution(wallpaper: Vec<String>) -> [usize; 4];
    approaches: [every_drag if wallpaper.len().max(wallpaper[0].len()) <= 8, outermost_files];
    exam_exponent: Some(2);
    size: wallpaper.len().max(wallpaper[0].len()), in 1..=50;
    size_name: pick("longer side", "긴 변의 길이");
    shapes: [far_corner, all_files];
}
