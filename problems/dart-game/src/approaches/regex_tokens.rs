//! # Regex tokens
//!
//! A throw is digits, a bonus and perhaps an option, and a regex with three
//! groups says just that. Two look-ups turn the bonus into an exponent and the
//! option into a multiplier. A star also doubles the list's last entry, which
//! before the push is still the previous throw.
//!
//! The regex is compiled once: compiling costs far more than matching.
//!
//! O(n) time and space, for n throws.

use std::sync::LazyLock;

use regex::Regex;

use crate::Game;

static THROW: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("([0-9]+)([SDT])([*#]?)").expect("a valid pattern"));

pub fn solve(game: &Game) -> i32 {
    let mut scores: Vec<i32> = Vec::new();
    for throw in THROW.captures_iter(game.text()) {
        let (_, [points, bonus, option]) = throw.extract();
        if let ("*", Some(previous)) = (option, scores.last_mut()) {
            *previous *= 2;
        }
        let points: i32 = points.parse().expect("one or two digits");
        scores.push(points.pow(exponent(bonus)) * multiplier(option));
    }
    scores.iter().sum()
}

fn exponent(bonus: &str) -> u32 {
    match bonus {
        "S" => 1,
        "D" => 2,
        _ => 3,
    }
}

fn multiplier(option: &str) -> i32 {
    match option {
        "*" => 2,
        "#" => -1,
        _ => 1,
    }
}
