//! The rules of the input, and the inputs that solutions are tried on.
//!
//! A size is the number of squares that are not walls.

use super::{WALL, backtracking, breadth_first, pair_up_routes};
use crate::prelude::*;

fn rules(check: &mut Rules, maze: &[Vec<usize>]) {
    check.length("maze", maze.len(), 1..=4);
    check.lengths("maze[i]", maze.iter().map(Vec::len), 1..=4);
    check.promise(
        pick("maze is a rectangle", "maze는 직사각형입니다"),
        || maze.iter().all(|row| row.len() == maze[0].len()),
    );
    check.each("maze[i][j]", maze.iter().flatten(), 0..=5);
    check.promise(
        pick(
            "there is exactly one each of 1, 2, 3 and 4",
            "1, 2, 3, 4는 정확히 하나씩 있습니다",
        ),
        || (1..=4).all(|mark| count(maze, |number| number == mark) == 1),
    );
}

fn count(maze: &[Vec<usize>], is_wanted: impl Fn(usize) -> bool) -> usize {
    let numbers = maze.iter().flatten();
    numbers.filter(|&&number| is_wanted(number)).count()
}

const EXAMPLES: &[Example] = &[
    ("[[1, 4], [0, 0], [2, 3]]", "3"),
    ("[[1, 0, 2], [0, 0, 0], [5, 0, 5], [4, 0, 3]]", "7"),
    ("[[1, 5], [2, 5], [4, 5], [3, 5]]", "0"),
    ("[[4, 1, 2, 3]]", "0"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[1, 2, 3, 4]]",
            about: pick(
                "In each turn, the red cart enters the square that the blue one is leaving.",
                "턴마다 파란 수레가 떠나는 칸으로 빨간 수레가 들어갑니다.",
            ),
        },
        Trap {
            input: "[[1, 3, 5], [2, 0, 4]]",
            about: pick(
                "The red cart arrives first, and stays while the blue one goes on.",
                "빨간 수레가 먼저 도착해서 파란 수레가 움직이는 동안 제자리에 있습니다.",
            ),
        },
        Trap {
            input: "[[5, 5, 2, 5], [0, 1, 0, 3], [5, 5, 4, 5]]",
            about: pick(
                "Both carts need the crossing at once, and neither may wait or come back to its start.",
                "두 수레가 동시에 교차로를 지나야 하는데, 기다릴 수도 시작 칸으로 돌아올 수도 없습니다.",
            ),
        },
        Trap {
            input: "[[2, 1, 0, 0], [5, 5, 5, 0], [3, 5, 5, 0], [4, 0, 0, 0]]",
            about: pick(
                "The blue cart follows right behind the red one, for nine turns.",
                "파란 수레가 아홉 턴 동안 빨간 수레의 바로 뒤를 따라갑니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // With many walls there is seldom a solution, so the grid is mostly a tight fit.
    let most_squares = if rng.one_in(8) { 16 } else { n + n / 2 + 1 };
    let (height, width) = loop {
        let (height, width) = (rng.usize(1..=4), rng.usize(1..=4));
        if (n..=most_squares).contains(&(height * width)) {
            break (height, width);
        }
    };
    let mut squares = vec![1, 2, 3, 4];
    squares.resize(n, 0);
    squares.resize(height * width, WALL);
    rng.shuffle(&mut squares);
    squares.chunks(width).map(<[usize]>::to_vec).collect()
}

/// The starts come first and the goals last, with no wall between, which makes many routes.
fn far_apart(n: usize, _: &mut Rng) -> Input {
    let mut squares = vec![1, 2];
    squares.resize(n - 2, 0);
    squares.extend([4, 3]);
    squares.resize(n.next_multiple_of(4), WALL);
    squares.chunks(4).map(<[usize]>::to_vec).collect()
}

classic! {
    number: 250_134;
    title: "[PCCP 기출문제] 4번 / 수레 움직이기";
    level: 3;
    solution(maze: Vec<Vec<usize>>) -> usize;
    approaches: [pair_up_routes, breadth_first, backtracking];
    exam_exponent: None;
    size: count(maze, |number| number != WALL), in 4..=16;
    size_name: pick("open squares", "벽이 아닌 칸의 수");
    shapes: [far_apart];
    timed_up_to: 14;
    draws: |n| match n { ..=12 => 200, 13 => 100, 14 => 30, _ => 8 };
}
