//! # State machine
//!
//! A star reaches back one throw, so the last two throws are all that can
//! still change. Keep those two, and add each older one to a settled total.
//!
//! Digits build up the points (which is how 1 then 0 makes 10), a bonus turns
//! them into the current throw, and an option edits what is still open.
//!
//! O(n) time for n throws, O(1) space, no allocation.

use crate::Game;

pub fn solve(game: &Game) -> i32 {
    let (mut settled, mut previous, mut current) = (0, 0, 0);
    let mut points = 0;
    for byte in game.text().bytes() {
        match byte {
            b'0'..=b'9' => points = 10 * points + i32::from(byte - b'0'),
            b'*' => (previous, current) = (2 * previous, 2 * current),
            b'#' => current = -current,
            bonus => {
                settled += previous;
                previous = current;
                current = match bonus {
                    b'S' => points,
                    b'D' => points * points,
                    _ => points * points * points,
                };
                points = 0;
            }
        }
    }
    settled + previous + current
}
