//! # Object model
//!
//! Give each word of the statement a type, and let a throw score itself.
//!
//! The text alternates between runs of digits and runs of marks, so splitting
//! it both ways and zipping the pieces gives the throws. The only thing that a
//! throw cannot know alone is whether a star follows; a second pass tells it.
//!
//! O(n) time and space, for n throws.

use crate::Game;

enum Bonus {
    Single,
    Double,
    Triple,
}

#[derive(PartialEq)]
enum ThrowOption {
    Star,
    Miss,
}

struct Throw {
    points: i32,
    bonus: Bonus,
    option: Option<ThrowOption>,
    precedes_star: bool,
}

impl Throw {
    fn new(digits: &str, marks: &str) -> Self {
        let (bonus, option) = marks.split_at(1);
        Self {
            points: digits.parse().expect("one or two digits"),
            bonus: match bonus {
                "S" => Bonus::Single,
                "D" => Bonus::Double,
                _ => Bonus::Triple,
            },
            option: match option {
                "*" => Some(ThrowOption::Star),
                "#" => Some(ThrowOption::Miss),
                _ => None,
            },
            precedes_star: false,
        }
    }

    fn score(&self) -> i32 {
        let raised = match self.bonus {
            Bonus::Single => self.points,
            Bonus::Double => self.points.pow(2),
            Bonus::Triple => self.points.pow(3),
        };
        let value = match self.option {
            Some(ThrowOption::Star) => 2 * raised,
            Some(ThrowOption::Miss) => -raised,
            None => raised,
        };
        if self.precedes_star { 2 * value } else { value }
    }
}

pub fn solve(game: &Game) -> i32 {
    let is_run = |piece: &&str| !piece.is_empty();
    let digits = game.text().split(|c: char| !c.is_ascii_digit());
    let marks = game.text().split(|c: char| c.is_ascii_digit());
    let mut throws: Vec<Throw> = digits
        .filter(is_run)
        .zip(marks.filter(is_run))
        .map(|(digits, marks)| Throw::new(digits, marks))
        .collect();

    for next in 1..throws.len() {
        throws[next - 1].precedes_star = throws[next].option == Some(ThrowOption::Star);
    }
    throws.iter().map(Throw::score).sum()
}
