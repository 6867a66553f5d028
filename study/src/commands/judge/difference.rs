//! Showing where an answer parts from the right one.

use serde_json::Value;
use textwrap::core::display_width;

use crate::{
    problem::answer,
    terminal::{clipped, printable, quoted},
};

/// Characters shown before the first difference, and in all.
const BEFORE: usize = 30;
const SHOWN: usize = 66;

/// Both values, one over the other, with the first difference marked.
pub fn side_by_side(expected: &Value, actual: &Value, approximate: bool) -> String {
    let place = first_difference(expected, actual, approximate).0;
    // Floats can differ in their digits before they differ by too much.
    let needs_mark = (expected.is_array() || expected.is_string()) && !approximate;
    let (expected, actual) = (site_form(expected, "·"), site_form(actual, "·"));
    let same = expected
        .chars()
        .zip(actual.chars())
        .take_while(|(a, b)| a == b)
        .count();
    let fits = [&expected, &actual]
        .iter()
        .all(|text| text.chars().count() <= SHOWN);
    let skipped = if fits { 0 } else { same.saturating_sub(BEFORE) };

    let cut = if skipped > 0 { "…" } else { "" };
    let window = |text: &str| {
        let rest: String = text.chars().skip(skipped).collect();
        format!("{cut}{}", clipped(&rest, SHOWN))
    };
    let lead: String = expected.chars().take(same).skip(skipped).collect();
    let indent = " ".repeat(display_width(cut) + display_width(&lead));
    let mut text = format!(
        "expected  {}\nactual    {}\n",
        window(&expected),
        window(&actual)
    );
    if needs_mark {
        text.extend([format!("          {indent}^\n")]);
    }
    if !place.is_empty() {
        text.extend([format!("The first difference is at {place}.")]);
        text += if expected.contains('·') || actual.contains('·') {
            " A · is a space.\n"
        } else {
            "\n"
        };
    }
    text
}

/// One value, under a label.
pub fn labelled(label: &str, value: &Value) -> String {
    format!("{label:10}{}\n", clipped(&site_form(value, "·"), SHOWN))
}

/// Says so if the values first differ by their type.
pub fn wrong_type(expected: &Value, actual: &Value, approximate: bool) -> Option<String> {
    let (place, expected, actual) = first_difference(expected, actual, approximate);
    let at = if place.is_empty() { "" } else { " at " };
    let (expected, actual) = (expected?, actual?);
    if expected.is_number() && actual.is_number() && (approximate || expected.is_f64()) {
        return None;
    }
    let got = answer::foreign(actual).map_or(noun(actual).into(), quoted);
    (noun(expected) != got).then(|| {
        format!(
            "Wrong type{at}{place}: expected {}, got {got}.",
            noun(expected)
        )
    })
}

/// The indices that lead to the first difference, and what each side has there.
fn first_difference<'a>(
    expected: &'a Value,
    actual: &'a Value,
    approximate: bool,
) -> (String, Option<&'a Value>, Option<&'a Value>) {
    let (Value::Array(expected), Value::Array(actual)) = (expected, actual) else {
        return (String::new(), Some(expected), Some(actual));
    };
    let pairs = expected.iter().zip(actual);
    let index = pairs
        .take_while(|(a, b)| answer::matches(a, b, approximate))
        .count();
    let (inner, expected, actual) = match (expected.get(index), actual.get(index)) {
        (Some(expected), Some(actual)) => first_difference(expected, actual, approximate),
        (expected, actual) => (String::new(), expected, actual),
    };
    (format!("[{index}]{inner}"), expected, actual)
}

/// JSON as the site prints it, with `space` for each space inside a string.
pub fn site_form(value: &Value, space: &str) -> String {
    if let Some(text) = answer::foreign(value) {
        return printable(text);
    }
    let Value::Array(items) = value else {
        return printable(&value.to_string().replace(' ', space));
    };
    let items: Vec<_> = items.iter().map(|item| site_form(item, space)).collect();
    format!("[{}]", items.join(", "))
}

fn noun(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "a boolean",
        Value::Number(number) if number.is_f64() => "a floating-point number",
        Value::Number(_) => "an integer",
        Value::String(_) => "a string",
        Value::Array(_) => "an array",
        Value::Object(_) => "an object",
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use serde_json::json;

    use super::*;

    #[test]
    fn spaces_are_visible_and_the_difference_is_marked() {
        assert_eq!(
            side_by_side(&json!(["#", "  "]), &json!(["#", " "]), false),
            r##"expected  ["#", "··"]
actual    ["#", "·"]
                  ^
The first difference is at [1]. A · is a space.
"##
        );
    }

    #[test]
    fn a_single_number_needs_no_mark() {
        assert_eq!(
            side_by_side(&json!(20), &json!(10), false),
            "expected  20\nactual    10\n"
        );
    }

    #[test]
    fn long_values_are_cut_around_the_difference() {
        let mut actual = vec![1; 1000];
        actual[500] = 7;
        let text = side_by_side(&json!(vec![1; 1000]), &json!(actual), false);
        let lines: Vec<Vec<_>> = text.lines().map(|line| line.chars().collect()).collect();
        assert!(lines.iter().all(|line| line.len() <= 80));
        assert_eq!(lines[1][lines[2].len() - 1], '7');
        assert_eq!((lines[1][10], lines[1].last()), ('…', Some(&'…')));
        assert!(text.ends_with("at [500].\n"));
    }

    #[test]
    fn only_a_wrong_type_is_called_one() {
        assert_eq!(
            wrong_type(&json!([1, 2]), &json!([1, "2"]), false).unwrap(),
            "Wrong type at [1]: expected an integer, got a string."
        );
        assert_eq!(wrong_type(&json!([1, 2]), &json!([1, 3]), false), None);
        assert_eq!(wrong_type(&json!([1, 2]), &json!([1]), false), None);
    }
}
