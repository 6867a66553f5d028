//! Arguments and answers as the site prints them, so that they can be pasted
//! into its form for adding a test.

use problem_spec::say;
use serde_json::Value;

use crate::{
    text::{clipped, printable},
    values::answer,
};

pub fn site_form(value: &Value) -> String {
    written(value, " ")
}

/// As [`site_form`], with `·` for each space inside a string.
pub fn with_visible_spaces(value: &Value) -> String {
    written(value, "·")
}

/// An array of arguments, without its brackets.
pub fn arguments(arguments: &Value) -> String {
    let items = arguments.as_array().into_iter().flatten();
    items.map(site_form).collect::<Vec<_>>().join(", ")
}

/// As [`arguments`], from JSON that we wrote.
pub fn arguments_of(json: &str) -> String {
    arguments(&serde_json::from_str(json).unwrap_or_default())
}

/// The start of a value, for use inside a sentence.
pub fn in_short(value: &Value) -> String {
    let text = clipped(&site_form(value), 100);
    // A driver puts the type in front of what JSON cannot hold, as in `set {1}`.
    let first_word = answer::foreign(value).and_then(|text| text.split_once(' '));
    let has_type = first_word.is_some_and(|(word, _)| word.chars().all(char::is_alphabetic));
    if has_type {
        say!("the {text}", "{text}")
    } else {
        text
    }
}

fn written(value: &Value, space: &str) -> String {
    if let Some(text) = answer::foreign(value) {
        return printable(text);
    }
    let Value::Array(items) = value else {
        return printable(&value.to_string().replace(' ', space));
    };
    let items: Vec<_> = items.iter().map(|item| written(item, space)).collect();
    format!("[{}]", items.join(", "))
}
