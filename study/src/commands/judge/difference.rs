//! Showing where an answer parts from the right one.

use serde_json::Value;
use textwrap::core::display_width;

use crate::terminal::{clipped, printable, quoted};

/// Characters shown before the first difference, and in all.
const BEFORE: usize = 30;
const SHOWN: usize = 66;

/// Both values, one over the other, with the first difference marked.
pub fn side_by_side(expected: &Value, actual: Result<&Value, &str>) -> String {
    let place = actual
        .map(|actual| first_difference(expected, actual).0)
        .unwrap_or_default();
    let expected = site_form(expected, "·");
    let actual = actual.map_or_else(printable, |actual| site_form(actual, "·"));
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
        "expected  {}\nactual    {}\n          {indent}^\n",
        window(&expected),
        window(&actual)
    );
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

/// The right value alone, for a call that gave none.
pub fn expected_only(expected: &Value) -> String {
    format!("expected  {}\n", clipped(&site_form(expected, "·"), SHOWN))
}

/// Says so if the values first differ by their type.
pub fn wrong_type(expected: &Value, actual: &Value) -> Option<String> {
    let (place, expected, actual) = first_difference(expected, actual);
    let place = if place.is_empty() {
        place
    } else {
        format!(" at {place}")
    };
    let (expected, actual) = (noun(expected?), noun(actual?));
    (expected != actual).then(|| format!("Wrong type{place}: expected {expected}, got {actual}."))
}

pub fn foreign_type(expected: &Value, text: &str) -> String {
    format!(
        "Wrong type: expected {}, got {}.",
        noun(expected),
        quoted(text)
    )
}

/// The indices that lead to the first difference, and what each side has there.
fn first_difference<'a>(
    expected: &'a Value,
    actual: &'a Value,
) -> (String, Option<&'a Value>, Option<&'a Value>) {
    let (Value::Array(expected), Value::Array(actual)) = (expected, actual) else {
        return (String::new(), Some(expected), Some(actual));
    };
    let index = expected
        .iter()
        .zip(actual)
        .take_while(|(a, b)| a == b)
        .count();
    let (inner, expected, actual) = match (expected.get(index), actual.get(index)) {
        (Some(expected), Some(actual)) => first_difference(expected, actual),
        (expected, actual) => (String::new(), expected, actual),
    };
    (format!("[{index}]{inner}"), expected, actual)
}

/// JSON as the site prints it, with `space` for each space inside a string.
pub fn site_form(value: &Value, space: &str) -> String {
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
            side_by_side(&json!(["#", "  "]), Ok(&json!(["#", " "]))),
            r##"expected  ["#", "··"]
actual    ["#", "·"]
                  ^
The first difference is at [1]. A · is a space.
"##
        );
    }

    #[test]
    fn long_values_are_cut_around_the_difference() {
        let mut actual = vec![1; 1000];
        actual[500] = 7;
        let text = side_by_side(&json!(vec![1; 1000]), Ok(&json!(actual)));
        let lines: Vec<Vec<_>> = text.lines().map(|line| line.chars().collect()).collect();
        assert!(lines.iter().all(|line| line.len() <= 80));
        assert_eq!(lines[1][lines[2].len() - 1], '7');
        assert_eq!((lines[1][10], lines[1].last()), ('…', Some(&'…')));
        assert!(text.ends_with("at [500].\n"));
    }

    #[test]
    fn only_a_wrong_type_is_called_one() {
        assert_eq!(
            wrong_type(&json!([1, 2]), &json!([1, "2"])).unwrap(),
            "Wrong type at [1]: expected an integer, got a string."
        );
        assert_eq!(wrong_type(&json!([1, 2]), &json!([1, 3])), None);
        assert_eq!(wrong_type(&json!([1, 2]), &json!([1])), None);
    }
}
