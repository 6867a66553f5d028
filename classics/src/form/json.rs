//! Between JSON and the Rust types of the classics' arguments and answers.

use std::io::{self, Write};

use problem_spec::say;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Serializer, Value, ser::Formatter};

use super::{argument::Argument, rules::BrokenRule};

/// Compact JSON, with -1 for `None`: where there is no answer, the site wants -1.
pub fn write(value: &impl Serialize) -> String {
    let mut text = Vec::new();
    let mut serializer = Serializer::with_formatter(&mut text, NoneAsMinusOne);
    value
        .serialize(&mut serializer)
        .expect("a value that JSON can hold");
    String::from_utf8(text).expect("JSON is UTF-8")
}

struct NoneAsMinusOne;

impl Formatter for NoneAsMinusOne {
    fn write_null<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        writer.write_all(b"-1")
    }
}

/// Reads the argument for the parameter `name`.
pub fn read<T: Argument + DeserializeOwned>(name: &str, value: &Value) -> Result<T, BrokenRule> {
    T::deserialize(value).map_err(|_| why_unreadable::<T>(name, value))
}

/// Serde's own errors speak of Rust types, and only in English.
fn why_unreadable<T: Argument>(name: &str, value: &Value) -> BrokenRule {
    let negative = first_negative(value).filter(|_| !T::IS_SIGNED);
    let rule = match (negative, T::ROW_WIDTH) {
        (Some(_), _) => say!(
            "{name} has no negative number",
            "{name}에는 음수가 없습니다"
        ),
        (None, Some(width)) => say!(
            "each row of {name} has {width} items",
            "{name}의 각 행에는 원소가 {width}개 있습니다"
        ),
        (None, None) => say!(
            "{name} has the type that it has in the examples",
            "{name}의 타입은 입출력 예와 같습니다"
        ),
    };
    let found = negative.map(|number| number.to_string());
    BrokenRule { rule, found }
}

fn first_negative(value: &Value) -> Option<i64> {
    match value {
        Value::Array(items) => items.iter().find_map(first_negative),
        other => other.as_i64().filter(|&number| number < 0),
    }
}
