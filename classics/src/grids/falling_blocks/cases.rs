//! The rules of the input, and the inputs that solutions are tried on.

use super::{columns_as_lists, sink_in_the_grid};
use crate::prelude::*;

fn rules(check: &mut Rules, m: usize, n: usize, board: &[String]) {
    check.value("m", m, 2..=30);
    check.value("n", n, 2..=30);
    check.letters("board[i]", board, UPPER);
    check.promise("board.length = m", || board.len() == m);
    check.promise("board[i].length = n", || {
        board.iter().all(|row| row.len() == n)
    });
}

const EXAMPLES: &[Example] = &[
    (r#"4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]"#, "14"),
    (
        r#"6, 6, ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"]"#,
        "15",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"2, 3, ["AAA", "AAA"]"#,
            about: pick(
                "Two squares share two blocks, and leave nothing but gaps behind.",
                "2×2 두 개가 블록 두 개를 공유하고, 지우고 나면 빈칸만 남습니다.",
            ),
        },
        Trap {
            input: r#"7, 2, ["AA", "BB", "BB", "CC", "CC", "AA", "BC"]"#,
            about: pick(
                "The top row falls four rows, and then makes a new square.",
                "맨 윗줄이 네 칸을 떨어진 뒤에 새 2×2를 만듭니다.",
            ),
        },
        Trap {
            input: r#"3, 3, ["AAB", "AAA", "BAB"]"#,
            about: pick(
                "Two blocks touch a square of their own letter, but are in no square themselves.",
                "2×2와 같은 모양으로 붙어 있지만 어느 2×2에도 속하지 않는 블록이 두 개 있습니다.",
            ),
        },
        Trap {
            input: r#"2, 4, ["XXOO", "XXOO"]"#,
            about: pick(
                "Any capital letter can be a block, `X` and `O` too.",
                "`X`와 `O`를 비롯해 어떤 대문자든 블록이 될 수 있습니다.",
            ),
        },
    ]
}

fn random(longer_side: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(2..=longer_side);
    let (height, width) = rng.either_order(longer_side, other);
    let kinds = rng.one_of(&[2, 3, 5]);
    let letters = rng.word(kinds, UPPER);
    // Squares are pushed in between the blocks of two columns, which is the game played
    // backwards. They often split earlier ones, which then take several rounds to meet again.
    let mut columns = vec![String::new(); width];
    for _ in 0..rng.usize(0..=height * width / 2) {
        let x = rng.usize(1..width);
        let (left, right) = (columns[x - 1].len(), columns[x].len());
        if left.max(right) + 2 <= height {
            let y = rng.usize(0..=left.min(right));
            let half = rng.word(1, &letters).repeat(2);
            columns[x - 1].insert_str(y, &half);
            columns[x].insert_str(y, &half);
        }
        if columns[x].len() < height && rng.bool() {
            columns[x] += &rng.word(1, &letters);
        }
    }
    for column in &mut columns {
        *column += &rng.word(height - column.len(), &letters);
    }
    let row = |y: usize| columns.iter().map(|column| &column[y..=y]).collect();
    (height, width, (0..height).rev().map(row).collect())
}

/// The most squares at once, and the largest answer.
fn all_alike(side: usize, _: &mut Rng) -> Input {
    (side, side, vec!["Z".repeat(side); side])
}

/// The rows mirror each other about the middle, so each round brings the next two together.
fn chain_reaction(side: usize, _: &mut Rng) -> Input {
    let height = side / 2 * 2;
    let row = |y: usize| ["A", "B"][y.min(height - 1 - y) % 2].repeat(side);
    (height, side, (0..height).map(row).collect())
}

classic! {
    number: 17679;
    title: "[1차] 프렌즈4블록";
    level: 2;
    solution(m: usize, n: usize, board: Vec<String>) -> usize;
    approaches: [sink_in_the_grid, columns_as_lists];
    exam_exponent: Some(3);
    size: m.max(n), in 2..=30;
    size_name: pick("longer side", "긴 변의 길이");
    shapes: [all_alike, chain_reaction];
    draws: |side| if side <= 12 { 200 } else { 10 };
}
