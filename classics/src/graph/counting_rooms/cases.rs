//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_closed_loops, flood_the_picture};
use crate::prelude::*;

fn rules(check: &mut Rules, arrows: &[usize]) {
    check.length("arrows", arrows.len(), 1..=100_000);
    check.each("arrows[i]", arrows, 0..=7);
}

const EXAMPLES: &[Example] = &[(
    "[6, 6, 6, 4, 4, 4, 2, 2, 2, 0, 0, 0, 1, 6, 5, 5, 3, 6, 0]",
    "3",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 4, 7]",
            about: pick(
                "Two diagonals cross between the grid's points, and close a room there.",
                "두 대각선이 격자점이 아닌 곳에서 만나 방을 만듭니다.",
            ),
        },
        Trap {
            input: "[0, 4]",
            about: pick(
                "Going back along a line reaches a known point, but closes nothing.",
                "그은 선을 거꾸로 되짚으면 이미 지난 점에 닿지만 방은 생기지 않습니다.",
            ),
        },
        Trap {
            input: "[0, 2, 5, 0, 2, 5]",
            about: pick(
                "The room is closed at the starting point, and drawing it again adds none.",
                "방이 시작점에서 닫히고, 같은 선을 다시 그어도 방은 늘지 않습니다.",
            ),
        },
    ]
}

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
    number: 49190;
    title: "방의 개수";
    level: 5;
    solution(arrows: Vec<usize>) -> usize;
    approaches: [flood_the_picture if arrows.len() <= 20, count_closed_loops];
    exam_exponent: Some(1);
    size: arrows.len(), in 1..=100_000;
    shapes: [huge_diamond, far_down, far_left];
}
