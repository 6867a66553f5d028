//! # 42860 · 조이스틱 · level 2
//!
//! A row of letters starts as all `A`, with the cursor on the first. One push of a
//! joystick moves the cursor left or right, or turns the letter under it one step
//! up or down the alphabet. Both the row and the alphabet wrap around. Return the
//! fewest pushes that spell `name`.
//!
//! 처음에는 모든 글자가 `A`이고 커서는 첫 글자에 있습니다. 한 번 조작하면 커서가 좌우로
//! 한 칸 움직이거나 그 자리의 글자가 알파벳 순서로 한 칸 바뀝니다. 커서도 알파벳도 끝을
//! 지나면 반대쪽 끝으로 이어집니다. `name`을 만드는 최소 조작 횟수를 구합니다.

use std::collections::{HashSet, VecDeque};

use crate::prelude::*;

/// Search all walks of the cursor, shortest first.
///
/// A state is where the cursor is, and which letters it has yet to visit.
///
/// O(2ⁿ · n) time, O(2ⁿ · n) space.
fn every_walk(name: &str) -> usize {
    let n = name.len();
    let (mut turns, mut to_visit) = (0, 0_u32);
    for (place, letter) in name.chars().enumerate() {
        let upwards = ('A'..letter).count();
        let downwards = (letter..='Z').count();
        turns += upwards.min(downwards);
        to_visit |= u32::from(letter != 'A') << place;
    }
    let mut seen = HashSet::new();
    let mut walks = VecDeque::from([(0, to_visit, 0)]);
    while let Some((cursor, to_visit, moves)) = walks.pop_front() {
        let to_visit = to_visit & !(1 << cursor);
        if to_visit == 0 {
            return turns + moves;
        }
        if seen.insert((cursor, to_visit)) {
            walks.push_back(((cursor + 1) % n, to_visit, moves + 1));
            walks.push_back(((cursor + n - 1) % n, to_visit, moves + 1));
        }
    }
    unreachable!("walking right visits every letter")
}

/// Choose one run of `A`s to leave unvisited, and turn back at most once.
///
/// Turning the letters costs the same on any walk. A walk covers some places to
/// the right of the start and some to the left, and what lies between them must be
/// all `A`. It goes out and back on one side, which costs that side twice, and then
/// out on the other. Always heading for the nearest letter is not enough.
///
/// O(n²) time, O(1) space.
fn skip_one_run(name: &str) -> usize {
    let letters = name.as_bytes();
    let n = letters.len();
    let steps_up = letters.iter().map(|letter| usize::from(letter - b'A'));
    let turns: usize = steps_up.map(|up| up.min(26 - up)).sum();

    let mut moves = n - 1;
    for right in 0..n {
        let run = letters[right + 1..]
            .iter()
            .take_while(|&&letter| letter == b'A')
            .count();
        let left = n - 1 - right - run;
        moves = moves.min(2 * right + left).min(2 * left + right);
    }
    turns + moves
}

fn rules(check: &mut Rules, name: &str) {
    check.letters("name", [name], UPPER);
    check.length("name", name.len(), 1..=20);
}

const EXAMPLES: &[Example] = &[(r#""JEROEN""#, "56"), (r#""JAN""#, "23")];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#""AAA""#,
        english: "Nothing has to change, so the cursor need not move at all.",
        korean: "바꿀 글자가 없으므로 커서를 움직일 필요도 없습니다.",
    },
    Trap {
        input: r#""ABAAAABB""#,
        english: "The best walk goes right, and then turns back past the start.",
        korean: "오른쪽으로 갔다가 되돌아와 왼쪽으로 넘어가는 것이 가장 짧습니다.",
    },
    Trap {
        input: r#""ABBAAAAB""#,
        english: "The best walk goes left first, and then turns back to the right.",
        korean: "왼쪽으로 먼저 갔다가 오른쪽으로 되돌아오는 것이 가장 짧습니다.",
    },
    Trap {
        input: r#""NO""#,
        english: "`N` is 13 steps from `A` either way, and from `O` on it is shorter to go down.",
        korean: "`N`은 어느 쪽으로 돌려도 13번이고, `O`부터는 아래로 돌리는 쪽이 짧습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    // The runs of `A` are what makes it hard. A name that is all `N` takes the most pushes.
    let alphabet = rng.one_of(&["AB", "AAB", "AAAAB", "AAAAAAMNOZ", "N", UPPER]);
    rng.word(n, alphabet)
}

/// No letter can be skipped.
fn without_a(n: usize, rng: &mut Rng) -> Input {
    rng.word(n, &UPPER[1..])
}

classic! {
    solution(name: String) -> usize;
    approaches: [every_walk, skip_one_run];
    size: name.len(), in 1..=20;
    shapes: [without_a];
}
