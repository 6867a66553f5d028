//! Reading a solution's answer, and deciding whether it is the right one.

use serde_json::{Value, json};

/// Floating-point answers match within this, relative or absolute.
const TOLERANCE: f64 = 1e-6;
/// The key of the object that stands for a value which JSON cannot hold.
const FOREIGN: &str = "$foreign";

/// Numbers count by value: `37.0` is 37 and `-0` is 0, up to 2⁵³.
pub fn read(text: &str) -> Value {
    serde_json::from_str(text).map_or_else(|_| json!({ FOREIGN: text }), with_whole_numbers)
}

/// A value that JSON cannot hold, such as `undefined`, as its language prints it.
pub fn foreign(value: &Value) -> Option<&str> {
    value.get(FOREIGN)?.as_str()
}

pub fn holds_foreign(value: &Value) -> bool {
    foreign(value).is_some()
        || value
            .as_array()
            .is_some_and(|items| items.iter().any(holds_foreign))
}

/// With `approximate`, even a whole number is taken for a floating-point one.
pub fn same(expected: &str, actual: &str, approximate: bool) -> bool {
    expected == actual || matches(&read(expected), &read(actual), approximate)
}

pub fn matches(expected: &Value, actual: &Value, approximate: bool) -> bool {
    match (expected, actual) {
        (Value::Array(expected), Value::Array(actual)) => {
            let mut pairs = expected.iter().zip(actual);
            expected.len() == actual.len() && pairs.all(|(a, b)| matches(a, b, approximate))
        }
        (Value::Number(expected), Value::Number(actual)) if approximate || expected.is_f64() => {
            let pair = expected.as_f64().zip(actual.as_f64());
            pair.is_some_and(|(a, b)| (a - b).abs() <= TOLERANCE * a.abs().max(1.0))
        }
        _ => expected == actual,
    }
}

pub fn holds_float(value: &Value) -> bool {
    value.is_f64()
        || value
            .as_array()
            .is_some_and(|items| items.iter().any(holds_float))
}

fn with_whole_numbers(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(with_whole_numbers).collect(),
        Value::Number(ref number) if number.is_f64() => {
            let exact = number
                .as_f64()
                .filter(|float| float.abs() <= 2_f64.powi(53));
            let whole = exact.and_then(|float| float.to_string().parse::<i64>().ok());
            whole.map_or(value, Value::from)
        }
        _ => value,
    }
}

#[cfg(test)]
mod tests {
    use super::same;

    #[test]
    fn floats_match_within_a_millionth_and_integers_exactly() {
        for (expected, actual, approximate, right) in [
            ("37", "37.0", false, true),
            ("[0]", "[-0]", false, true),
            ("37", "37.0000001", false, false),
            ("10000000", "10000001", false, false),
            ("37", "\"37\"", false, false),
            ("1", "true", false, false),
            ("0.5", "0.5000009", false, true),
            ("0.5", "0.500002", false, false),
            ("[2000000.5]", "[2000002]", false, true),
            ("[2000000.5]", "[2000003]", false, false),
            ("3.0", "2.9999999", true, true),
            ("0.5", "NaN", true, false),
            ("[1.5]", "[1.5,2]", true, false),
        ] {
            assert_eq!(
                same(expected, actual, approximate),
                right,
                "{expected} {actual}"
            );
        }
    }
}
