//! The rules of the input, and the inputs that solutions are tried on.

use super::{breadth_first, improve_until_stable, slide};
use crate::prelude::*;

fn rules(check: &mut Rules, board: &[String]) {
    check.length("board", board.len(), 3..=100);
    check.letters("board[i]", board, ".DRG");
    check.lengths("board[i]", board.iter().map(String::len), 3..=100);
    check.promise(
        pick("board is a rectangle", "board는 직사각형입니다"),
        || board.iter().all(|row| row.len() == board[0].len()),
    );
    check.promise(
        pick(
            "there is exactly one each of R and G",
            "R과 G는 정확히 하나씩 있습니다",
        ),
        || {
            "RG".chars()
                .all(|mark| board.concat().matches(mark).count() == 1)
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#"["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."]"#,
        "7",
    ),
    (r#"[".D.R", "....", ".G..", "...D"]"#, "-1"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["RG.", "D..", "D.."]"#,
            about: pick(
                "The first move slides over the goal, and only the fourth stops on it.",
                "첫 이동에서는 목표 지점을 지나치고, 네 번째 이동에서야 그 칸에 멈춥니다.",
            ),
        },
        Trap {
            input: r#"[".RG.", "DDDD", "DDDD"]"#,
            about: pick(
                "The goal is next to the start, which is no obstacle, so the robot never stops there.",
                "목표 지점이 시작 위치 옆에 있지만, 시작 위치는 장애물이 아니므로 그 칸에 멈출 수 없습니다.",
            ),
        },
        Trap {
            input: r#"["G...", "....", "...R"]"#,
            about: pick(
                "The board is not square, and only its edges stop the robot.",
                "게임판이 정사각형이 아니고, 로봇을 멈추는 것은 가장자리뿐입니다.",
            ),
        },
        Trap {
            input: r#"["RD.", "D..", "..G"]"#,
            about: pick(
                "The robot cannot move at all.",
                "로봇이 어느 방향으로도 움직일 수 없습니다.",
            ),
        },
    ]
}

fn put(board: &mut [String], (y, x): (usize, usize), mark: &str) {
    board[y].replace_range(x..=x, mark);
}

/// Here n is the longer side.
fn random(n: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(3..=n);
    let (height, width) = rng.either_order(n, other);
    let squares = rng.one_of(&["..D", "....D", "....D", ".........D"]);
    let mut board: Input = (0..height).map(|_| rng.word(width, squares)).collect();
    let places = rng.distinct(2, 0..=height * width - 1);
    let [start, anywhere] = [places[0], places[1]].map(|place| (place / width, place % width));
    put(&mut board, start, "R");
    // Few squares can be stopped on, so the goal is mostly put at the end of a random walk.
    let mut end = start;
    for turn in 0..rng.usize(1..=6 * n) {
        let step = rng.one_of(&[-1, 1]);
        end = slide(&board, end, [(step, 0), (0, step)][turn % 2]);
    }
    let goal = if end == start || rng.one_in(5) {
        anywhere
    } else {
        end
    };
    put(&mut board, goal, "G");
    board
}

/// The goal is walled off in a corner, so every square that can be stopped on is tried.
fn goal_walled_off(n: usize, rng: &mut Rng) -> Input {
    let mut board: Input = (0..n).map(|_| rng.word(n, ".....D")).collect();
    board[0].replace_range(..2, "GD");
    put(&mut board, (1, 0), "D");
    put(&mut board, (n / 2, n / 2), "R");
    board
}

/// One way through two thirds of all the squares, with a turn after nearly every step.
///
/// Every third diagonal is a wall, with a gap at one end and then at the other.
fn staircases(n: usize, _: &mut Rng) -> Input {
    let mut board = vec![".".repeat(n); n];
    for diagonal in (2..2 * n - 2).step_by(3) {
        let (top, bottom) = (diagonal.saturating_sub(n - 1), diagonal.min(n - 1));
        let (gap, past_the_stairs) = if diagonal % 2 == 0 {
            (top, (0, diagonal + 2))
        } else {
            (bottom, (diagonal + 2, 0))
        };
        for y in (top..=bottom).filter(|&y| y != gap) {
            put(&mut board, (y, diagonal - y), "D");
        }
        // Along the top and the left edge, the robot would slide on into a dead end.
        if diagonal + 2 < n {
            put(&mut board, past_the_stairs, "D");
        }
    }
    put(&mut board, (0, 0), "R");
    put(&mut board, (n - 1, n - 1), "G");
    board
}

classic! {
    number: 169_199;
    title: "리코쳇 로봇";
    level: 2;
    solution(board: Vec<String>) -> Option<usize>;
    approaches: [improve_until_stable if board.len() <= 50, breadth_first];
    exam_exponent: Some(3);
    size: board.len().max(board[0].len()), in 3..=100;
    size_name: pick("longer side", "긴 변의 길이");
    shapes: [goal_walled_off, staircases];
    draws: |n| if n <= 12 { 200 } else { 8 };
}
