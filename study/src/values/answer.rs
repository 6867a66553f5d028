//! Reading a solution's answer, and deciding whether it is the right one.
//!
//! Languages print one value in different ways, so answers are compared by value
//! and not by text: `37.0` is 37, and `-0` is 0.

use std::borrow::Cow;

use serde_json::{Value, json};

use super::Type;

/// Floating-point answers match within this, relative or absolute.
const TOLERANCE: f64 = 1e-6;
/// The key of the object that stands for a value which JSON cannot hold.
const FOREIGN: &str = "$foreign";

/// Parses an answer. One that is not JSON, or has an integer past 64 bits, is kept as
/// text under the key `$foreign`, so that no digit is lost.
pub fn read(text: &str) -> Value {
    if overlong_integer(text).is_some() {
        return json!({ FOREIGN: text });
    }
    read_rounded(text)
}

/// As [`read`], for floating-point answers: an integer past 64 bits is rounded.
pub fn read_rounded(text: &str) -> Value {
    serde_json::from_str(text).map_or_else(|_| json!({ FOREIGN: text }), with_whole_numbers)
}

/// The first integer in some JSON that does not fit in 64 bits. A JSON library
/// would round it to a float without a word.
pub fn overlong_integer(json: &str) -> Option<&str> {
    let mut strings = StringTracker::default();
    let is_separator = |character| strings.is_inside(character) || "[], ".contains(character);
    json.split(is_separator).find(|word| {
        let digits = word.trim_start_matches('-');
        digits.len() > 18
            && digits.bytes().all(|byte| byte.is_ascii_digit())
            && word.parse::<i64>().is_err()
            && word.parse::<u64>().is_err()
    })
}

/// Follows JSON character by character, to tell which are part of a string.
#[derive(Default)]
pub struct StringTracker {
    is_open: bool,
    is_after_backslash: bool,
}

impl StringTracker {
    pub fn is_inside(&mut self, next: char) -> bool {
        let is_quote = next == '"' && !self.is_after_backslash;
        if is_quote {
            self.is_open = !self.is_open;
        }
        self.is_after_backslash = next == '\\' && !self.is_after_backslash;
        self.is_open || is_quote
    }
}

/// A value that JSON cannot hold, such as `undefined`, as its language prints it.
pub fn foreign(value: &Value) -> Option<&str> {
    value.get(FOREIGN)?.as_str()
}

pub fn holds_foreign(value: &Value) -> bool {
    holds(value, |item| foreign(item).is_some())
}

pub fn holds_float(value: &Value) -> bool {
    holds(value, Value::is_f64)
}

/// Whether a number in it is not whole.
pub fn holds_fraction(value: &Value) -> bool {
    holds(value, |item| {
        item.as_f64().is_some_and(|number| number.fract() != 0.0)
    })
}

/// Whether the value is as described or, if it is an array, has such an item.
fn holds(value: &Value, is_wanted: fn(&Value) -> bool) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| holds(item, is_wanted)),
        _ => is_wanted(value),
    }
}

/// Whether two answers, as JSON, count as the same. With `approximate`, the tolerance
/// for floating-point numbers applies even where the expected number is whole.
pub fn same(expected: &str, actual: &str, approximate: bool) -> bool {
    // Most answers are right to the byte, and need no parsing.
    expected == actual || matches(&read_rounded(expected), &read_rounded(actual), approximate)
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

/// For a language in which `true` equals 1, as in Python: rewrites `true` as `1` if
/// `wanted` is a number, and `1` as `true` if it is a boolean.
pub fn with_booleans_as<'a>(wanted: &Type, text: &'a str) -> Cow<'a, str> {
    let mut items = text.split(['[', ']', ',']);
    match wanted.innermost() {
        // Both `true` and `false` have an `e`, so looking for one quickly passes over
        // plain numbers.
        Type::Integer | Type::Float if text.contains('e') && !text.contains('"') => {
            text.replace("true", "1").replace("false", "0").into()
        }
        Type::Boolean if items.all(|item| ["", "0", "1", "false", "true"].contains(&item)) => {
            text.replace('1', "true").replace('0', "false").into()
        }
        _ => text.into(),
    }
}

/// Makes `37.0` the integer 37. Above 2⁵³ a float is no longer exact, and stays one.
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
    use super::{Type, overlong_integer, same, with_booleans_as};

    #[test]
    fn only_zero_and_one_stand_for_booleans() {
        for (wanted, text, written) in [
            (Type::Integer, "[true,false,7]", "[1,0,7]"),
            (Type::Integer, r#""true""#, r#""true""#),
            (Type::Boolean, "[1,false]", "[true,false]"),
            (Type::Boolean, "10", "10"),
            (Type::Text, "true", "true"),
        ] {
            assert_eq!(with_booleans_as(&wanted, text), written);
        }
    }

    #[test]
    fn an_integer_past_64_bits_is_found_outside_strings() {
        let long = "-51090942171709440000";
        assert_eq!(overlong_integer(&format!("[[1,{long}]]")), Some(long));
        let others = format!(r#"["\",{long},",{long}.5,{},{}]"#, i64::MIN, u64::MAX);
        assert_eq!(overlong_integer(&others), None);
    }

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
