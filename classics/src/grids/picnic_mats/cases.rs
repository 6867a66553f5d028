//! The rules of the input, and the inputs that solutions are tried on.

use super::{largest_free_square, try_every_place};
use crate::prelude::*;

fn rules(check: &mut Rules, mats: &[usize], park: &[Vec<String>]) {
    check.length("mats", mats.len(), 1..=10);
    check.each("mats[i]", mats, 1..=20);
    check.distinct("mats", mats);
    check.length("park", park.len(), 1..=50);
    check.lengths("park[i]", park.iter().map(Vec::len), 1..=50);
    check.promise(
        pick(
            "park[i][j] is -1 or a single letter",
            "park[i][j]는 -1 또는 알파벳 한 글자입니다",
        ),
        || {
            park.iter()
                .flatten()
                .all(|square| matches!(square.as_bytes(), b"-1" | [b'A'..=b'Z' | b'a'..=b'z']))
        },
    );
    check.assume(
        pick("park is a rectangle", "park는 직사각형입니다"),
        || park.iter().all(|row| row.len() == park[0].len()),
    );
}

const EXAMPLES: &[Example] = &[(
    r#"[5, 3, 2], [["A", "A", "-1", "B", "B", "B", "B", "-1"], ["A", "A", "-1", "B", "B", "B", "B", "-1"], ["-1", "-1", "-1", "-1", "-1", "-1", "-1", "-1"], ["D", "D", "-1", "-1", "-1", "-1", "E", "-1"], ["D", "D", "-1", "-1", "-1", "-1", "-1", "F"], ["D", "D", "-1", "-1", "-1", "-1", "E", "-1"]]"#,
    "3",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"[2], [["A", "-1", "-1"], ["A", "-1", "-1"]]"#,
            about: pick(
                "The only place for the mat touches the last row and the last column.",
                "돗자리를 깔 수 있는 유일한 자리가 마지막 행과 마지막 열에 닿아 있습니다.",
            ),
        },
        Trap {
            input: r#"[2], [["-1", "-1", "-1"]]"#,
            about: pick(
                "The park is empty, but too narrow for any mat.",
                "공원이 비어 있지만 폭이 좁아서 어떤 돗자리도 깔 수 없습니다.",
            ),
        },
        Trap {
            input: r#"[1, 2, 4], [["-1", "-1", "-1"], ["-1", "-1", "-1"], ["-1", "-1", "-1"]]"#,
            about: pick(
                "The smallest mat comes first, and no mat is exactly as large as the free space.",
                "작은 돗자리부터 주어지고, 빈자리와 크기가 똑같은 돗자리는 없습니다.",
            ),
        },
    ]
}

/// Here n is the longer side.
fn random(n: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(1..=n).max(rng.usize(1..=n));
    let (height, width) = rng.either_order(n, other);
    let mut park = vec![vec![String::from("-1"); width]; height];
    let most_people = rng.one_of(&[2, n, n * other, 4 * n * other]);
    let letters = rng.one_of(&[UPPER, UPPER, UPPER, LOWER]);
    for _ in 0..rng.usize(0..=most_people) {
        park[rng.usize(..height)][rng.usize(..width)] = rng.word(1, letters);
    }
    let largest = rng.one_of(&[3, other + 1, other + 1, 20]).min(20);
    let count = rng.usize(1..=largest.min(10));
    (rng.distinct(count, 1..=largest), park)
}

/// Every mat covers somebody wherever it lies, but only after many free squares.
fn nearly_free(n: usize, rng: &mut Rng) -> Input {
    let square = |y: usize, x: usize| {
        String::from(if y % 11 == 10 && x % 11 == 10 {
            "A"
        } else {
            "-1"
        })
    };
    let park = (0..n).map(|y| (0..n).map(|x| square(y, x)).collect());
    (rng.shuffled(11..=20), park.collect())
}

/// The largest mat that can fit does so only in the bottom right corner.
fn last_corner(n: usize, rng: &mut Rng) -> Input {
    let side = n.min(20);
    let square = |y: usize, x: usize| String::from(if y.min(x) < n - side { "A" } else { "-1" });
    let park = (0..n).map(|y| (0..n).map(|x| square(y, x)).collect());
    (rng.shuffled(side.max(10) - 9..=side), park.collect())
}

classic! {
    number: 340_198;
    title: "[PCCE 기출문제] 10번 / 공원";
    level: 1;
    solution(mats: Vec<usize>, park: Vec<Vec<String>>) -> Option<usize>;
    approaches: [largest_free_square, try_every_place];
    exam_exponent: Some(2);
    size: park.len().max(park[0].len()), in 1..=50;
    size_name: pick("longer side", "긴 변의 길이");
    shapes: [nearly_free, last_corner];
    draws: |n| if n <= 12 { 150 } else { 15 };
}
