//! A throw and the scoring rules, for the cases, mistakes and explanation.
//! No approach uses this: parsing and scoring are the exercise.

use std::fmt;

#[derive(Clone, Copy)]
pub struct Throw {
    /// 0 to 10.
    pub points: i32,
    /// `S`, `D` or `T`.
    pub bonus: char,
    /// `*` or `#`.
    pub option: Option<char>,
}

impl Throw {
    pub fn power(self) -> u32 {
        match self.bonus {
            'S' => 1,
            'D' => 2,
            _ => 3,
        }
    }

    pub fn multiplier(self) -> i32 {
        match self.option {
            Some('*') => 2,
            Some(_) => -1,
            None => 1,
        }
    }

    pub fn is_starred(self) -> bool {
        self.option == Some('*')
    }

    /// What the throw is worth before the next one has its say.
    pub fn value(self) -> i32 {
        self.points.pow(self.power()) * self.multiplier()
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.points, self.bonus)?;
        self.option.map_or(Ok(()), |option| write!(f, "{option}"))
    }
}

/// Each throw, with the factor that the next throw puts on it.
pub fn with_factors(throws: &[Throw]) -> impl Iterator<Item = (Throw, i32)> {
    throws.iter().enumerate().map(|(index, &throw)| {
        let doubled = throws.get(index + 1).is_some_and(|next| next.is_starred());
        (throw, if doubled { 2 } else { 1 })
    })
}

pub fn score(throws: &[Throw]) -> i32 {
    with_factors(throws)
        .map(|(throw, factor)| throw.value() * factor)
        .sum()
}
