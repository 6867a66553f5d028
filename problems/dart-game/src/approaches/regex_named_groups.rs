//! # Regex with named groups
//!
//! Named groups let the code speak of `points`, `bonus` and `option` instead
//! of groups 1, 2 and 3.
//!
//! The throws go in slots 1 to 3 of an array. Slot 0 is a dummy that stays 0,
//! so a star on the first throw has a "previous throw" to double like any
//! other, and needs no special case.
//!
//! O(1) time and space: the array holds exactly three throws.

use std::sync::LazyLock;

use regex::Regex;

use crate::Game;

static THROW: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?<points>[0-9]+)(?<bonus>[SDT])(?<option>[*#]?)").expect("a valid pattern")
});

pub fn solve(game: &Game) -> i32 {
    let mut scores = [0; 4];
    for (slot, throw) in (1..).zip(THROW.captures_iter(game.text())) {
        let points: i32 = throw["points"].parse().expect("one or two digits");
        scores[slot] = match &throw["bonus"] {
            "S" => points,
            "D" => points.pow(2),
            _ => points.pow(3),
        };
        match &throw["option"] {
            "*" => {
                scores[slot] *= 2;
                scores[slot - 1] *= 2;
            }
            "#" => scores[slot] *= -1,
            _ => {}
        }
    }
    scores.iter().sum()
}
