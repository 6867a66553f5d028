//! # 49994 · 방문 길이 · level 2
//!
//! Start at (0, 0), and take a step up, down, right or left for each letter of `dirs`. A step
//! that would take a coordinate beyond ±5 is ignored. Return how many different roads between
//! neighbouring points are walked, in either direction.
//!
//! (0, 0)에서 출발해 `dirs`의 글자마다 위, 아래, 오른쪽, 왼쪽으로 한 칸씩 움직입니다. 좌표가 ±5를
//! 넘게 되는 명령은 무시합니다. 방향과 상관없이, 한 번이라도 걸어 본 길이 몇 개인지 구합니다.

use std::collections::HashSet;

use crate::prelude::*;

/// Draw the walk on a grid of twice the size, where each road has a square of its own.
///
/// O(n) time, O(1) space.
fn draw_at_double_size(dirs: &str) -> usize {
    // Points have two even coordinates, and a road lies halfway between two points.
    let mut is_walked = [[false; 21]; 21];
    let (mut x, mut y) = (10_usize, 10_usize);
    for direction in dirs.chars() {
        let (from_x, from_y) = (x, y);
        match direction {
            'U' if y < 20 => y += 2,
            'D' if y > 0 => y -= 2,
            'R' if x < 20 => x += 2,
            'L' if x > 0 => x -= 2,
            _ => continue,
        }
        is_walked[y.midpoint(from_y)][x.midpoint(from_x)] = true;
    }
    is_walked.iter().flatten().filter(|&&walked| walked).count()
}

/// Put each road into a set, as its two ends with the smaller first.
///
/// Marking points would not do, since a new road can join two points that are both known.
/// Sorting the ends makes a road the same in both directions.
///
/// O(n) time, O(1) space.
fn set_of_roads(dirs: &str) -> usize {
    let mut roads = HashSet::new();
    let mut here = (0_i32, 0_i32);
    for direction in dirs.chars() {
        let (x, y) = here;
        let next = match direction {
            'U' => (x, y + 1),
            'D' => (x, y - 1),
            'R' => (x + 1, y),
            _ => (x - 1, y),
        };
        if next.0.abs() <= 5 && next.1.abs() <= 5 {
            roads.insert([here.min(next), here.max(next)]);
            here = next;
        }
    }
    roads.len()
}

fn rules(check: &mut Rules, dirs: &str) {
    check.letters("dirs", [dirs], "UDRL");
    check.length("dirs", dirs.len(), 1..=500);
}

const EXAMPLES: &[Example] = &[(r#""ULURRDLLU""#, "7"), (r#""LULLLLLLU""#, "7")];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""UD""#,
        english: "The same road is walked there and back.",
        korean: "같은 길을 갔다가 되돌아옵니다.",
    },
    Trap {
        input: r#""URDL""#,
        english: "The last road is new, though both of its ends have been visited.",
        korean: "마지막 길은 양 끝을 이미 방문했지만 처음 걷는 길입니다.",
    },
    Trap {
        input: r#""RRRRRRL""#,
        english: "The ignored step neither counts as a road nor moves the walker.",
        korean: "무시된 명령은 길로 세지 않고 위치도 바꾸지 않습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    // Long straights reach the edges and the corners.
    let longest = rng.one_of(&[1, 3, 7, 11]);
    let mut dirs = String::new();
    while dirs.len() < n {
        dirs += &rng.word(1, "UDRL").repeat(rng.usize(1..=longest));
    }
    dirs.truncate(n);
    dirs
}

/// Goes to a corner, and then along every row and every column: all 220 roads.
fn every_road(n: usize, _: &mut Rng) -> Input {
    let two_rows = "R".repeat(10) + "U" + &"L".repeat(10) + "U";
    let two_columns = "D".repeat(10) + "R" + &"U".repeat(10) + "R";
    let tour = "LD".repeat(5) + &two_rows.repeat(6) + &two_columns.repeat(6);
    tour.chars().cycle().take(n).collect()
}

classic! {
    solution(dirs: String) -> usize;
    approaches: [draw_at_double_size, set_of_roads];
    size: dirs.len(), in 1..=500;
    shapes: [every_road];
}
