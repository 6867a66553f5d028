//! # Joystick
//!
//! A row of letters starts as all `A`, with the cursor on the first. One push of a
//! joystick moves the cursor left or right, or turns the letter under it one step
//! up or down the alphabet. Both the row and the alphabet wrap around. Return the
//! fewest pushes that spell `name`.
//!
//! ## Hints
//!
//! 1. `name` has at most 20 letters, so the hard part is to miss no case. Which pushes are
//!    the same in whatever order you set the letters? And which places does the cursor
//!    not have to visit?
//!
//! 2. Count the letters and the cursor apart. The cursor can leave one run of `A`s
//!    unvisited, by going out on one side, turning back, and going out on the other. Try
//!    every place to turn, with either side first.
//!
//! ## Which to use
//!
//! Write `skip-one-run`. `every-walk` needs no insight into the shape of the best walk, so
//! it is a fallback, and a way to check a rule that you doubt.

pub mod cases;

use std::collections::{HashSet, VecDeque};

/// Search all walks of the cursor, shortest first.
///
/// A state is where the cursor is, and which letters it has yet to visit. The visited
/// places always form one stretch around the start, so a state is fixed by that stretch's
/// two ends and the cursor.
///
/// O(n³) time, O(n³) space, where n is the length of `name`.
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
/// O(n²) time, O(1) space, where n is the length of `name`.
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
