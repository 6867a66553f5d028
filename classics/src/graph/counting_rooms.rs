//! # 49190 · 방의 개수 · level 5
//!
//! A pen starts on a point of a grid, and each of `arrows` draws a line to one of
//! the eight points around it: 0 is up, 1 is up and right, and so on clockwise.
//! Return how many closed rooms the drawing has.
//!
//! 격자의 한 점에서 시작해 `arrows`의 방향대로 이웃한 점까지 선을 긋습니다. 0은 위, 1은
//! 오른쪽 위이고 시계 방향으로 7까지 있습니다. 선으로 완전히 둘러싸인 방의 개수를 구합니다.

use std::collections::HashSet;

use crate::prelude::*;

/// How each arrow changes x and y.
const STEPS: [(i64, i64); 8] = [
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
    (-1, 0),
    (-1, 1),
];

/// Draw the lines in pixels, and count the blank areas by flooding each.
///
/// With four pixels to a step, even a quarter of a square has one inside it.
///
/// O(n²) time, O(n²) space.
fn flood_the_picture(arrows: &[usize]) -> usize {
    let mut line = vec![(0, 0)];
    for &arrow in arrows {
        for _ in 0..4 {
            let (x, y) = line[line.len() - 1];
            line.push((x + STEPS[arrow].0, y + STEPS[arrow].1));
        }
    }
    let reach = line
        .iter()
        .fold(0, |reach, (x, y)| x.abs().max(y.abs()).max(reach))
        + 1;
    let paper = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y)));

    let mut painted: HashSet<_> = line.into_iter().collect();
    let mut areas = 0;
    for pixel in paper {
        areas += usize::from(!painted.contains(&pixel));
        let mut wet = vec![pixel];
        while let Some((x, y)) = wet.pop() {
            if x.abs().max(y.abs()) <= reach && painted.insert((x, y)) {
                wet.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            }
        }
    }
    // One of them is the outside.
    areas - 1
}

/// Count the new lines that end on a point which is already drawn.
///
/// The drawing is all in one piece, so such a line closes a loop and makes one more
/// room. A line to a new point makes none. Two diagonals cross in the middle of a
/// square, where there is no point, so each arrow is drawn as two half steps.
///
/// O(n) time, O(n) space.
fn count_closed_loops(arrows: &[usize]) -> usize {
    let mut pen = (0, 0);
    let mut points = HashSet::from([pen]);
    let mut lines = HashSet::new();
    let mut rooms = 0;
    for &arrow in arrows {
        for _ in 0..2 {
            let next = (pen.0 + STEPS[arrow].0, pen.1 + STEPS[arrow].1);
            // With its ends in order, a line is the same in both directions.
            let is_new_line = lines.insert((pen.min(next), pen.max(next)));
            let is_new_point = points.insert(next);
            if is_new_line && !is_new_point {
                rooms += 1;
            }
            pen = next;
        }
    }
    rooms
}

fn rules(check: &mut Rules, arrows: &[usize]) {
    check.length("arrows", arrows.len(), 1..=100_000);
    check.each("arrows[i]", arrows, 0..=7);
}

const EXAMPLES: &[Example] = &[(
    "[6, 6, 6, 4, 4, 4, 2, 2, 2, 0, 0, 0, 1, 6, 5, 5, 3, 6, 0]",
    "3",
)];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[1, 4, 7]",
        english: "Two diagonals cross between the grid's points, and close a room there.",
        korean: "두 대각선이 격자점이 아닌 곳에서 만나 방을 만듭니다.",
    },
    Trap {
        input: "[0, 4]",
        english: "Going back along a line reaches a known point, but closes nothing.",
        korean: "그은 선을 거꾸로 되짚으면 이미 지난 점에 닿지만 방은 생기지 않습니다.",
    },
    Trap {
        input: "[0, 2, 5, 0, 2, 5]",
        english: "The room is closed at the starting point, and drawing it again adds none.",
        korean: "방이 시작점에서 닫히고, 같은 선을 다시 그어도 방은 늘지 않습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    // A pen that keeps turning the same way stays near its own lines.
    let turns = if rng.bool() { 0..=7 } else { 2..=4 };
    let mut arrow = rng.usize(..8);
    let turn = |_| {
        arrow = (arrow + rng.usize(turns.clone())) % 8;
        arrow
    };
    (0..n).map(turn).collect()
}

/// One loop that is too large for any array of the whole plane.
fn huge_diamond(n: usize, _: &mut Rng) -> Input {
    (0..n).map(|step| 1 + 2 * (4 * step / n)).collect()
}

/// One room, and then as far down as the pen can get.
///
/// Under a key such as `x * 100000 + y`, points that are far apart in neighbouring
/// columns look the same. The room has points in the columns on both sides of the line.
fn far_down(n: usize, _: &mut Rng) -> Input {
    let room = [1, 6, 6, 3].into_iter();
    room.chain(std::iter::repeat(4)).take(n).collect()
}

/// The same after a quarter turn, for a key such as `y * 100000 + x`.
fn far_left(n: usize, rng: &mut Rng) -> Input {
    let arrows = far_down(n, rng);
    arrows.iter().map(|arrow| (arrow + 2) % 8).collect()
}

classic! {
    solution(arrows: Vec<usize>) -> usize;
    approaches: [flood_the_picture if arrows.len() <= 20, count_closed_loops];
    size: arrows.len(), in 1..=100_000;
    shapes: [huge_diamond, far_down, far_left];
}
