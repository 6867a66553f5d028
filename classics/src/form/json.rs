//! Between JSON and the Rust types of the classics' arguments and answers.

use std::fmt::Write;

use problem_spec::Kind;
use serde_json::Value;

use super::rules::{BrokenRule, Text};

/// An argument or an answer.
pub trait Json {
    fn write(&self, text: &mut String);

    fn json(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }
}

/// A type that a parameter can have.
pub trait Argument: Json + Sized {
    const KIND: Kind;
    /// How a function takes it: a number as it is, and anything else borrowed.
    type Lent<'a>
    where
        Self: 'a;

    fn lend(&self) -> Self::Lent<'_>;
    /// `name` is the parameter's, for an error.
    fn read(name: &str, value: &Value) -> Result<Self, BrokenRule>;
}

fn wrong_type(name: &str) -> BrokenRule {
    let rule = Text::new(
        format!("{name} has the type that it has in the examples"),
        format!("{name}의 타입은 입출력 예와 같습니다"),
    );
    BrokenRule { rule, found: None }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Json for $integer {
            fn write(&self, text: &mut String) {
                write!(text, "{self}").expect("a string takes any text");
            }
        }

        impl Argument for $integer {
            const KIND: Kind = Kind::Integer;
            type Lent<'a> = Self;

            fn lend(&self) -> Self {
                *self
            }

            fn read(name: &str, value: &Value) -> Result<Self, BrokenRule> {
                let integer = value.as_i64().ok_or_else(|| wrong_type(name))?;
                Self::try_from(i128::from(integer)).map_err(|_| BrokenRule {
                    rule: Text::new(
                        format!("{name} has no negative number"),
                        format!("{name}에는 음수가 없습니다"),
                    ),
                    found: Some(integer.to_string()),
                })
            }
        }
    )*};
}

integers!(usize, u64, i64);

impl Json for bool {
    fn write(&self, text: &mut String) {
        text.push_str(if *self { "true" } else { "false" });
    }
}

/// Where there is no answer, the site wants -1.
impl<T: Json> Json for Option<T> {
    fn write(&self, text: &mut String) {
        match self {
            Some(answer) => answer.write(text),
            None => text.push_str("-1"),
        }
    }
}

impl Json for String {
    fn write(&self, text: &mut String) {
        text.push_str(&serde_json::to_string(self).expect("any string is JSON"));
    }
}

impl Argument for String {
    const KIND: Kind = Kind::Text;
    type Lent<'a> = &'a str;

    fn lend(&self) -> &str {
        self
    }

    fn read(name: &str, value: &Value) -> Result<Self, BrokenRule> {
        value
            .as_str()
            .map(Self::from)
            .ok_or_else(|| wrong_type(name))
    }
}

impl<T: Json> Json for [T] {
    fn write(&self, text: &mut String) {
        text.push('[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                text.push(',');
            }
            item.write(text);
        }
        text.push(']');
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, text: &mut String) {
        self.as_slice().write(text);
    }
}

impl<T: Argument> Argument for Vec<T> {
    const KIND: Kind = Kind::List(&T::KIND);
    type Lent<'a>
        = &'a [T]
    where
        T: 'a;

    fn lend(&self) -> &[T] {
        self
    }

    fn read(name: &str, value: &Value) -> Result<Self, BrokenRule> {
        let items = value.as_array().ok_or_else(|| wrong_type(name))?;
        items.iter().map(|item| T::read(name, item)).collect()
    }
}

impl<T: Json, const WIDTH: usize> Json for [T; WIDTH] {
    fn write(&self, text: &mut String) {
        self.as_slice().write(text);
    }
}

/// A row of a table, such as `[from, to]`.
impl<T: Argument, const WIDTH: usize> Argument for [T; WIDTH] {
    const KIND: Kind = Kind::List(&T::KIND);
    type Lent<'a>
        = &'a Self
    where
        T: 'a;

    fn lend(&self) -> &Self {
        self
    }

    fn read(name: &str, value: &Value) -> Result<Self, BrokenRule> {
        Vec::read(name, value)?.try_into().map_err(|_| BrokenRule {
            rule: Text::new(
                format!("each row of {name} has {WIDTH} items"),
                format!("{name}의 각 행에는 원소가 {WIDTH}개 있습니다"),
            ),
            found: None,
        })
    }
}
