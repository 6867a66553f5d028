//! # Stack scan
//!
//! An option only ever changes the latest throws, which is what the top of a
//! stack holds. So a bonus completes a score and pushes it, `#` negates the
//! top entry, and `*` doubles the top two (or the only one).
//!
//! Ten is the one score with two digits: after a `1`, peek for a `0`.
//!
//! O(n) time and space, for n throws.

use crate::Game;

pub fn solve(game: &Game) -> i32 {
    let mut stack: Vec<i32> = Vec::new();
    let mut points = 0;
    let mut characters = game.text().bytes().peekable();
    while let Some(character) = characters.next() {
        match character {
            b'S' => stack.push(points),
            b'D' => stack.push(points.pow(2)),
            b'T' => stack.push(points.pow(3)),
            b'*' => stack.iter_mut().rev().take(2).for_each(|score| *score *= 2),
            b'#' => *stack.last_mut().expect("an option follows a bonus") *= -1,
            b'1' if characters.next_if_eq(&b'0').is_some() => points = 10,
            digit => points = i32::from(digit - b'0'),
        }
    }
    stack.iter().sum()
}
