//! The rules of the input, and the inputs that solutions are tried on.

use super::{four_mirrors, unfold_the_table};
use crate::prelude::*;

fn rules(check: &mut Rules, m: i64, n: i64, start_x: i64, start_y: i64, balls: &[[i64; 2]]) {
    check.value("m", m, 3..=1000);
    check.value("n", n, 3..=1000);
    let across = || up_to("m - 1", 1..=m.saturating_sub(1));
    let along = || up_to("n - 1", 1..=n.saturating_sub(1));
    check.value("startX", start_x, across());
    check.value("startY", start_y, along());
    check.length("balls", balls.len(), 2..=1000);
    check.column("balls", balls, 0, across());
    check.column("balls", balls, 1, along());
    check.promise("balls[i] ≠ [startX, startY]", || {
        !balls.contains(&[start_x, start_y])
    });
}

const EXAMPLES: &[Example] = &[("10, 10, 3, 7, [[7, 7], [2, 7], [7, 3]]", "[52, 37, 116]")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "10, 10, 1, 5, [[2, 5], [3, 5]]",
            about: pick(
                "The balls are level with the start, and the best shot goes straight away from them and back.",
                "목표 공이 시작 위치와 같은 가로줄에 있고, 반대쪽 벽에 수직으로 쳐서 되돌아오는 길이 가장 짧습니다.",
            ),
        },
        Trap {
            input: "6, 6, 3, 3, [[1, 3], [5, 3], [3, 1], [3, 5]]",
            about: pick(
                "For each of the four walls, one ball lies right between it and the start.",
                "네 벽마다 시작 위치와 그 벽 사이를 정확히 가로막는 공이 하나씩 있습니다.",
            ),
        },
        Trap {
            input: "5, 9, 3, 7, [[4, 4], [2, 8]]",
            about: pick(
                "The table is not square, and the best shots use the right wall and the top one.",
                "당구대가 정사각형이 아니고, 오른쪽 벽과 위쪽 벽을 쓰는 길이 가장 짧습니다.",
            ),
        },
        Trap {
            input: "10, 10, 1, 1, [[2, 2], [3, 3]]",
            about: pick(
                "The balls are in line with the start and a corner, but one wall gives a shorter way than that corner.",
                "목표 공, 시작 위치, 꼭짓점이 한 직선 위에 있지만 벽 하나만 맞히는 길이 더 짧습니다.",
            ),
        },
    ]
}

fn random(count: usize, rng: &mut Rng) -> Input {
    let longest = rng.one_of(&[5, 10, 10, 30, 1000]);
    let (width, height) = (rng.i64(3..=longest), rng.i64(3..=longest));
    let start = [rng.i64(1..width), rng.i64(1..height)];
    let mut balls = Vec::new();
    while balls.len() < count {
        let (x, y) = (rng.i64(1..width), rng.i64(1..height));
        // Only a ball in the row or the column of the start can be in the way.
        let ball = rng.one_of(&[[x, y], [x, y], [start[0], y], [x, start[1]]]);
        if ball != start {
            balls.push(ball);
        }
    }
    (width, height, start[0], start[1], balls)
}

/// The longest ways: from one corner of the largest table to the opposite one.
fn opposite_corners(count: usize, rng: &mut Rng) -> Input {
    let mut balls = vec![[999, 999]];
    balls.extend((1..count).map(|_| [rng.i64(990..=999), rng.i64(990..=999)]));
    (1000, 1000, 1, 1, balls)
}

classic! {
    number: 169_198;
    title: "당구 연습";
    level: 2;
    solution(m: i64, n: i64, startX: i64, startY: i64, balls: Vec<[i64; 2]>) -> Vec<i64>;
    approaches: [unfold_the_table, four_mirrors];
    exam_exponent: Some(1);
    size: balls.len(), in 2..=1000;
    shapes: [opposite_corners];
}
