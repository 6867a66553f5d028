//! Showing where an answer parts from the right one.
//!
//! Two arrays of a thousand numbers, or two strings that differ by a space, look
//! alike. So long values are cut around the difference, and spaces are drawn.

use problem_spec::{pick, say};
use serde_json::Value;
use textwrap::core::display_width;

use crate::{
    text::{clipped, quoted},
    values::answer,
    wording::values::with_visible_spaces,
};

/// Characters shown before the first difference, and columns in all.
const BEFORE: usize = 30;
const SHOWN: usize = 66;

/// Both values, one over the other, with the first difference marked.
pub fn one_over_the_other(expected: &Value, actual: &Value, approximate: bool) -> String {
    let place = first_difference(expected, actual, approximate).0;
    // Floats get no mark: their first differing digit may be within the tolerance, and
    // so not be the mistake.
    let needs_mark = (expected.is_array() || expected.is_string()) && !approximate;
    let (expected, actual) = (with_visible_spaces(expected), with_visible_spaces(actual));
    let same = expected
        .chars()
        .zip(actual.chars())
        .take_while(|(a, b)| a == b)
        .count();
    let fits = [&expected, &actual]
        .iter()
        .all(|text| display_width(text) <= SHOWN);
    let skipped = if fits { 0 } else { same.saturating_sub(BEFORE) };

    let cut = if skipped > 0 { "…" } else { "" };
    let window = |text: &str| {
        let rest: String = text.chars().skip(skipped).collect();
        format!("{cut}{}", clipped(&rest, SHOWN))
    };
    let lead: String = expected.chars().take(same).skip(skipped).collect();
    let indent = " ".repeat(display_width(cut) + display_width(&lead));
    let mut lines = vec![
        format!("{}{}", labels()[0], window(&expected)),
        format!("{}{}", labels()[1], window(&actual)),
    ];
    if needs_mark {
        lines.push(format!("          {indent}^"));
    }
    if !place.is_empty() {
        let has_spaces = expected.contains('·') || actual.contains('·');
        let legend = pick(" A · is a space.", " 공백은 · 기호로 나타냈습니다.");
        let legend = if has_spaces { legend } else { "" };
        lines.push(say!(
            "The first difference is at {place}.{legend}",
            "{place} 위치에서 처음 달라집니다.{legend}"
        ));
    }
    lines.join("\n") + "\n"
}

/// For the right answer and the file's, each ten columns wide.
pub fn labels() -> [&'static str; 2] {
    pick(["expected  ", "actual    "], ["기댓값    ", "실행 결과 "])
}

/// One value, after its label.
pub fn labelled(label: &str, value: &Value) -> String {
    format!("{label}{}\n", clipped(&with_visible_spaces(value), SHOWN))
}

/// Says so if the values first differ by their type.
pub fn wrong_type(expected: &Value, actual: &Value, approximate: bool) -> Option<String> {
    let (place, expected, actual) = first_difference(expected, actual, approximate);
    let (expected, actual) = (expected?, actual?);
    if expected.is_number() && actual.is_number() && (approximate || expected.is_f64()) {
        return None;
    }
    let got = answer::foreign(actual).map_or(noun(actual).into(), quoted);
    let expected = noun(expected);
    if expected == got {
        None
    } else if place.is_empty() {
        Some(say!(
            "Wrong type: expected {expected}, got {got}.",
            "타입이 다릅니다(기댓값: {expected}, 실행 결과: {got})."
        ))
    } else {
        Some(say!(
            "Wrong type at {place}: expected {expected}, got {got}.",
            "{place} 위치의 타입이 다릅니다(기댓값: {expected}, 실행 결과: {got})."
        ))
    }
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

fn noun(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => pick("a boolean", "불리언"),
        Value::Number(number) if number.is_f64() => pick("a floating-point number", "실수"),
        Value::Number(_) => pick("an integer", "정수"),
        Value::String(_) => pick("a string", "문자열"),
        Value::Array(_) => pick("an array", "배열"),
        Value::Object(_) => pick("an object", "객체"),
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
            one_over_the_other(&json!(["#", "  "]), &json!(["#", " "]), false),
            r##"expected  ["#", "··"]
actual    ["#", "·"]
                  ^
The first difference is at [1]. A · is a space.
"##
        );
    }

    #[test]
    fn hangul_takes_two_columns() {
        let [expected, actual] =
            ["다", "라"].map(|end| json!("가".repeat(50) + end + &"나".repeat(50)));
        let text =
            problem_spec::Locale::Korean.during(|| one_over_the_other(&expected, &actual, false));
        let lines: Vec<_> = text.lines().collect();
        assert!(lines.iter().all(|line| display_width(line) <= 80), "{text}");
        let before = lines[1].split_once('라').unwrap().0;
        assert_eq!(lines[2].find('^'), Some(display_width(before)));
    }

    #[test]
    fn a_single_number_needs_no_mark() {
        assert_eq!(
            one_over_the_other(&json!(20), &json!(10), false),
            "expected  20\nactual    10\n"
        );
    }

    #[test]
    fn long_values_are_cut_around_the_difference() {
        let mut actual = vec![1; 1000];
        actual[500] = 7;
        let text = one_over_the_other(&json!(vec![1; 1000]), &json!(actual), false);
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
