//! The rules of the input, and the inputs that solutions are tried on.

use super::{breadth_first, union_find};
use crate::prelude::*;

fn rules(check: &mut Rules, maps: &[String]) {
    check.length("maps", maps.len(), 3..=100);
    check.letters("maps[i]", maps, "X123456789");
    check.lengths("maps[i]", maps.iter().map(String::len), 3..=100);
    check.promise(
        pick("maps is a rectangle", "maps는 직사각형입니다"),
        || maps.iter().all(|row| row.len() == maps[0].len()),
    );
}

const EXAMPLES: &[Example] = &[
    (r#"["X591X", "X1X5X", "X231X", "1XXX1"]"#, "[1, 1, 27]"),
    (r#"["XXX", "XXX", "XXX"]"#, "[-1]"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["55X", "XXX", "XX2"]"#,
            about: pick(
                "The totals are 10 and 2, which fall into the wrong order if they are sorted as text.",
                "합이 10과 2여서 문자열로 정렬하면 순서가 틀립니다.",
            ),
        },
        Trap {
            input: r#"["11X", "11X", "XX4"]"#,
            about: pick(
                "One island has two ways to the same square, and touches an equal island only at a corner.",
                "한 섬에는 같은 칸으로 가는 길이 둘이고, 합이 같은 다른 섬과 대각선으로만 닿습니다.",
            ),
        },
        Trap {
            input: r#"["XX1X1", "XX1X1", "11111"]"#,
            about: pick(
                "The map is not square, and from the island's first square some land lies up and some left.",
                "지도가 정사각형이 아니고, 섬의 첫 칸에서 출발하면 위쪽과 왼쪽으로도 가야 합니다.",
            ),
        },
    ]
}

/// Here n is the longer side.
fn random(n: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(3..=n);
    let (height, width) = rng.either_order(n, other);
    let food = rng.one_of(&["111111111", "123456789", "123456789"]);
    let squares = "X".repeat(rng.one_of(&[2, 5, 9, 9, 20, 60])) + food;
    (0..height).map(|_| rng.word(width, &squares)).collect()
}

/// The largest total, and the deepest recursion.
fn all_land(n: usize, _: &mut Rng) -> Input {
    vec!["9".repeat(n); n]
}

/// The most islands.
fn chessboard(n: usize, rng: &mut Rng) -> Input {
    let mut square = |place: usize| {
        if place.is_multiple_of(2) {
            rng.char('1'..='9')
        } else {
            'X'
        }
    };
    (0..n)
        .map(|y| (0..n).map(|x| square(y + x)).collect())
        .collect()
}

classic! {
    number: 154_540;
    title: "무인도 여행";
    level: 2;
    solution(maps: Vec<String>) -> Vec<i64>;
    approaches: [union_find, breadth_first];
    exam_exponent: Some(2);
    size: maps.len().max(maps[0].len()), in 3..=100;
    size_name: pick("longer side", "긴 변의 길이");
    shapes: [all_land, chessboard];
    draws: |n| if n <= 12 { 200 } else { 5 };
}
