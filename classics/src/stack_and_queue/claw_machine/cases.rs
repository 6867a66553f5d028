//! The rules of the input, and the inputs that solutions are tried on.

use super::{columns_as_stacks, lower_the_claw, vanish_afterwards};
use crate::prelude::*;

fn rules(check: &mut Rules, board: &[Vec<usize>], moves: &[usize]) {
    let side = board.len();
    check.length("board", side, 5..=30);
    check.promise(
        pick("board is a square", "board는 정사각형입니다"),
        || board.iter().all(|row| row.len() == side),
    );
    check.each("board[i][j]", board.iter().flatten(), 0..=100);
    check.promise(
        pick(
            "no doll has an empty square below it",
            "인형 아래에는 빈칸이 없습니다",
        ),
        || (0..side).all(|column| board.is_sorted_by_key(|row| row[column] != 0)),
    );
    check.length("moves", moves.len(), 1..=1000);
    check.each("moves[i]", moves, up_to("board.length", 1..=side));
}

const EXAMPLES: &[Example] = &[(
    "[[0,0,0,0,0], [0,0,1,0,3], [0,2,5,0,1], [4,2,4,4,2], [3,5,1,3,1]], [1,5,3,5,1,2,1,4]",
    "4",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[[0,0,0,0,0], [0,0,0,0,0], [0,0,0,0,0], [0,0,0,0,0], [1,1,1,0,0]], [1,2,3]",
            about: pick(
                "Three dolls are alike. The first two vanish, and the third lands in an empty basket.",
                "같은 인형 세 개 중 앞의 둘이 사라지고, 세 번째는 빈 바구니에 담깁니다.",
            ),
        },
        Trap {
            input: "[[0,0,0,0,0], [0,0,0,0,0], [0,0,0,0,0], [0,0,0,0,0], [1,0,0,0,0]], [1,1,2,2]",
            about: pick(
                "Only the first move finds a doll, and the other three are over empty columns.",
                "첫 번째에만 인형을 집고, 나머지 세 번은 빈 열에서 크레인을 작동합니다.",
            ),
        },
        Trap {
            input: "[[0,0,0,0,100], [0,0,0,0,10], [0,0,0,0,10], [0,0,0,0,100], [0,0,0,0,1]], [5,5,5,5,5,5]",
            about: pick(
                "The last column is full to the top and is emptied, and one pair meets only when another has vanished.",
                "맨 위까지 찬 마지막 열을 끝까지 비우고, 한 쌍이 사라진 뒤에야 다른 쌍이 만납니다.",
            ),
        },
    ]
}

/// Here n is the number of moves.
fn random(n: usize, rng: &mut Rng) -> Input {
    let widest = rng.one_of(&[5, 5, n.clamp(6, 30)]);
    let side = rng.usize(5..=widest);
    let [lowest, highest] = rng.one_of(&[[1, 2], [1, 2], [1, 3], [98, 100], [1, 100]]);
    let mut board = vec![vec![0; side]; side];
    for column in 0..side {
        let height = rng.usize(0..=side);
        for row in &mut board[side - height..] {
            row[column] = rng.usize(lowest..=highest);
        }
    }
    // Moves that keep to a few columns soon empty them.
    let count = rng.one_of(&[2, side, side]);
    let columns = rng.distinct(count, 1..=side);
    (board, (0..n).map(|_| rng.one_of(&columns)).collect())
}

/// The first half of the dolls pile up and the second half undo them, so all 900 can vanish.
fn pile_up_and_undo(n: usize, _: &mut Rng) -> Input {
    let side = (n.isqrt() + 1).clamp(5, 30);
    let lifted = n.min(side * side);
    let doll = |turn: usize| 1 + turn.min(lifted.saturating_sub(turn + 1)) % 100;
    let row = |y| (0..side).map(|x| doll(y * side + x)).collect();
    (
        (0..side).map(row).collect(),
        (0..n).map(|turn| turn % side + 1).collect(),
    )
}

classic! {
    number: 64061;
    title: "크레인 인형뽑기 게임";
    level: 1;
    solution(board: Vec<Vec<usize>>, moves: Vec<usize>) -> usize;
    approaches: [vanish_afterwards, columns_as_stacks, lower_the_claw];
    exam_exponent: Some(1);
    size: moves.len(), in 1..=1000;
    shapes: [pile_up_and_undo];
}
