//! The types that every judged language has.
//!
//! A crate declares its types. A folder's are worked out from its values, and a
//! few examples may not tell all: `[]` says nothing of its items. So unlike a
//! crate's [`Kind`], a [`Type`] can be partly unknown.

use problem_spec::Kind;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// No value has been seen yet, so any would do.
    Unknown,
    /// Of up to 64 bits.
    Integer,
    Float,
    Boolean,
    Text,
    List(Box<Type>),
}

/// One parameter of `solution`.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
    /// Whether it is a string in which spaces count, also at its ends.
    pub keeps_spaces: bool,
}

impl Parameter {
    pub fn new(name: impl Into<String>, kind: Type) -> Self {
        Self {
            name: name.into(),
            kind,
            keeps_spaces: false,
        }
    }
}

/// The parameters that a crate or a classic declares.
pub fn declared(parameters: &[(&str, Kind)]) -> Vec<Parameter> {
    let parameter = |&(name, kind): &(&str, Kind)| Parameter::new(name, kind.into());
    parameters.iter().map(parameter).collect()
}

pub fn names(parameters: &[Parameter]) -> Vec<String> {
    let name = |parameter: &Parameter| parameter.name.clone();
    parameters.iter().map(name).collect()
}

/// A value, or an item somewhere inside one, that is not of its type.
#[derive(Clone, Debug)]
pub struct WrongType {
    /// The positions that lead to the item, counted from 1, the innermost first.
    pub positions: Vec<usize>,
    pub expected: Type,
    pub found: Value,
}

impl From<Kind> for Type {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Integer => Self::Integer,
            Kind::Float => Self::Float,
            Kind::Boolean => Self::Boolean,
            Kind::Text => Self::Text,
            Kind::List(&item) => Self::List(Box::new(item.into())),
            _ => Self::Unknown,
        }
    }
}

impl Type {
    /// Fills in the unknown parts of the type from a value. The known parts stay.
    pub fn learn(&mut self, value: &Value) {
        if *self == Self::Unknown {
            *self = match value {
                Value::Bool(_) => Self::Boolean,
                Value::String(_) => Self::Text,
                Value::Array(_) => Self::List(Box::new(Self::Unknown)),
                // If it is no integer either, `fit` will refuse it.
                _ => Self::Integer,
            };
            self.widen(value);
        }
        if let (Self::List(item_type), Value::Array(items)) = (self, value) {
            let was_unknown = item_type.innermost() == &Self::Unknown;
            for item in items {
                item_type.learn(item);
                if was_unknown {
                    item_type.widen(item);
                }
            }
        }
    }

    /// Makes the integers floats, if the value has a float in their place.
    pub fn widen(&mut self, value: &Value) {
        match (&mut *self, value) {
            (Self::Integer, Value::Number(number)) if number.is_f64() => *self = Self::Float,
            (Self::List(item_type), Value::Array(items)) => {
                for item in items {
                    item_type.widen(item);
                }
            }
            _ => {}
        }
    }

    pub fn holds_floats(&self) -> bool {
        self.innermost() == &Self::Float
    }

    pub fn holds_text(&self) -> bool {
        self.innermost() == &Self::Text
    }

    pub(super) fn innermost(&self) -> &Self {
        match self {
            Self::List(item) => item.innermost(),
            other => other,
        }
    }

    /// Fails unless the value is of this type. A whole number becomes a float
    /// where one is wanted, as it would in a typed language.
    pub fn fit(&self, value: &mut Value) -> Result<(), WrongType> {
        match (self, &mut *value) {
            (Self::Integer, Value::Number(number)) if number.is_i64() => {}
            (Self::Float, Value::Number(number)) => *value = number.as_f64().into(),
            (Self::Unknown, _)
            | (Self::Boolean, Value::Bool(_))
            | (Self::Text, Value::String(_)) => {}
            (Self::List(item_type), Value::Array(items)) => {
                for (position, item) in (1..).zip(items) {
                    if let Err(mut wrong) = item_type.fit(item) {
                        wrong.positions.push(position);
                        return Err(wrong);
                    }
                }
            }
            _ => {
                return Err(WrongType {
                    positions: Vec::new(),
                    expected: self.clone(),
                    found: value.clone(),
                });
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use serde_json::json;

    use super::Type;

    #[test]
    fn an_empty_array_leaves_its_items_open_until_one_is_seen() {
        let list = |item| Type::List(Box::new(item));
        let mut kind = Type::Unknown;
        kind.learn(&json!([]));
        assert_eq!(kind, list(Type::Unknown));
        kind.learn(&json!([[], [1], [0.5]]));
        assert_eq!(kind, list(list(Type::Float)));
        kind.learn(&json!(["a"]));
        assert_eq!(
            kind.fit(&mut json!([[1], [2, "a"]])).unwrap_err().positions,
            [2, 2]
        );
    }
}
