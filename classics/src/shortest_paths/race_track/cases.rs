//! The rules of the input, and the inputs that solutions are tried on.

use super::{cost_by_straights, dijkstra, requeue_when_cheaper, straight_by_straight};
use crate::prelude::*;

fn rules(check: &mut Rules, board: &[Vec<usize>]) {
    let n = board.len();
    check.length("board", n, 3..=25);
    check.promise(
        pick("board is a square", "board는 정사각형입니다"),
        || board.iter().all(|row| row.len() == n),
    );
    check.each("board[i][j]", board.iter().flatten(), 0..=1);
    check.promise(
        pick(
            "the start and the goal are free, and a track between them can be built",
            "출발 칸과 도착 칸은 비어 있고, 둘을 잇는 경주로를 놓을 수 있습니다",
        ),
        || board[0][0] == 0 && cost_by_straights(board).is_some(),
    );
}

const EXAMPLES: &[Example] = &[
    ("[[0,0,0], [0,0,0], [0,0,0]]", "900"),
    (
        "[[0,0,0,0,0,0,0,1], [0,0,0,0,0,0,0,0], [0,0,0,0,0,1,0,0], [0,0,0,0,1,0,0,0], [0,0,0,1,0,0,0,1], [0,0,1,0,0,0,1,0], [0,1,0,0,0,1,0,0], [1,0,0,0,0,0,0,0]]",
        "3800",
    ),
    ("[[0,0,1,0], [0,0,0,0], [0,1,0,1], [1,0,0,0]]", "2100"),
    (
        "[[0,0,0,0,0,0], [0,1,1,1,1,0], [0,0,1,0,0,0], [1,0,0,1,0,1], [0,1,0,0,0,1], [0,0,0,0,0,0]]",
        "3200",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[0,0,0,0,0], [0,1,1,1,0], [0,0,1,0,0], [1,0,0,0,1], [1,1,1,0,0]]",
            about: pick(
                "Where the two ways meet, the dearer one faces the right way and wins in the end.",
                "두 경로가 만나는 칸에서는 더 비싼 쪽이 방향이 맞아서 결국 더 쌉니다.",
            ),
        },
        Trap {
            input: "[[0,1,0], [0,1,0], [0,0,0]]",
            about: pick(
                "The track has to start downwards, and its first step is no corner.",
                "아래쪽으로만 출발할 수 있고, 첫 칸에는 코너 비용이 붙지 않습니다.",
            ),
        },
        Trap {
            input: "[[0,0,0,0,1,0,0,0], [1,0,1,0,0,1,0,0], [1,1,0,0,1,0,0,0], [0,0,0,0,0,0,0,0], [0,0,0,1,0,0,1,1], [0,1,0,0,0,0,0,0], [0,0,1,1,1,1,0,1], [0,0,0,0,0,0,0,0]]",
            about: pick(
                "There is only one first step. The best track has cost 3,900 on the square before the goal, which another reaches for 3,800.",
                "출발 방향은 하나뿐입니다. 도착 직전 칸까지 3,800원에 가는 경로도 있지만, 3,900원에 가는 경로가 결국 더 쌉니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let walls_one_in = rng.one_of(&[3, 3, 4, 6]);
    loop {
        let mut square = |_| usize::from(rng.one_in(walls_one_in));
        let mut board: Input = (0..n).map(|_| (0..n).map(&mut square).collect()).collect();
        board[0][0] = 0;
        if cost_by_straights(&board).is_some() {
            return board;
        }
    }
}

/// The most ways of equal cost.
fn no_walls(n: usize, _: &mut Rng) -> Input {
    vec![vec![0; n]; n]
}

/// One way through two thirds of the squares, with a corner on nearly every one.
///
/// Every third diagonal is a wall, with a gap at one end and then at the other.
fn staircases(n: usize, rng: &mut Rng) -> Input {
    let mut board = no_walls(n, rng);
    for diagonal in (2..2 * n - 2).step_by(3) {
        let (top, bottom) = (diagonal.saturating_sub(n - 1), diagonal.min(n - 1));
        let gap = if diagonal % 2 == 0 { top } else { bottom };
        for y in (top..=bottom).filter(|&y| y != gap) {
            board[y][diagonal - y] = 1;
        }
    }
    board
}

classic! {
    number: 67259;
    title: "[카카오 인턴] 경주로 건설";
    level: 3;
    solution(board: Vec<Vec<usize>>) -> usize;
    approaches: [straight_by_straight, requeue_when_cheaper, dijkstra];
    exam_exponent: Some(2);
    size: board.len(), in 3..=25;
    shapes: [no_walls, staircases];
    timed_up_to: 12;
}
