//! The rules of the input, and the inputs that solutions are tried on.

use super::{replay_the_game, who_moved_last};
use crate::prelude::*;

fn rules(check: &mut Rules, board: &[String]) {
    check.letters("board[i]", board, "OX.");
    check.promise("board.length = board[i].length = 3", || {
        board.len() == 3 && board.iter().all(|row| row.len() == 3)
    });
}

const EXAMPLES: &[Example] = &[
    (r#"["O.X", ".O.", "..X"]"#, "1"),
    (r#"["OOO", "...", "XXX"]"#, "0"),
    (r#"["...", ".X.", "..."]"#, "0"),
    (r#"["...", "...", "..."]"#, "1"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["OOO", "XX.", "X.."]"#,
            about: pick(
                "`O` has a line, but there are as many `X` as `O`, so `X` moved last.",
                "`O`가 한 줄을 완성했는데 두 표시의 개수가 같으므로 마지막에 둔 쪽은 `X`입니다.",
            ),
        },
        Trap {
            input: r#"["OOX", "OXO", "X.."]"#,
            about: pick(
                "`X` has a diagonal, but there is one more `O`, so `O` moved last.",
                "`X`가 대각선을 완성했는데 `O`가 하나 더 많으므로 마지막에 둔 쪽은 `O`입니다.",
            ),
        },
        Trap {
            input: r#"["OOO", "OXX", "OXX"]"#,
            about: pick(
                "`O` has two lines, and a single move in the corner completes both.",
                "`O`가 두 줄을 완성했지만, 모서리에 두는 한 수로 두 줄이 동시에 완성됩니다.",
            ),
        },
        Trap {
            input: r#"["OO.", "...", "..."]"#,
            about: pick(
                "Nobody has a line, but `O` is two marks ahead.",
                "완성된 줄은 없지만 `O`가 `X`보다 두 개 많습니다.",
            ),
        },
    ]
}

fn rows_of(squares: &str) -> Input {
    [0, 3, 6].map(|start| squares[start..][..3].into()).into()
}

/// Here n is the number of marks.
fn random(n: usize, rng: &mut Rng) -> Input {
    let squares = rng.word(n, "OX") + &".".repeat(9 - n);
    rows_of(&String::from_iter(rng.shuffled(squares.chars())))
}

/// A board is a number with nine digits in base 3.
fn every_board() -> Vec<Input> {
    let board = |number: usize| {
        let square = |place| ['.', 'O', 'X'][number / 3_usize.pow(place) % 3];
        rows_of(&(0..9).map(square).collect::<String>())
    };
    (0..3_usize.pow(9)).map(board).collect()
}

classic! {
    number: 160_585;
    title: "혼자서 하는 틱택토";
    level: 2;
    solution(board: Vec<String>) -> usize;
    approaches: [replay_the_game, who_moved_last];
    exam_exponent: Some(1);
    size: board.concat().matches(['O', 'X']).count(), in 0..=9;
    size_name: pick("number of marks", "표시의 개수");
    shapes: [];
    draws: |_| 0;
    every_input: every_board;
}
