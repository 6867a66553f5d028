//! The value in one cell of an example table.
//!
//! A cell is JSON, apart from a few habits of people who write for people:
//! `150,000`, `True`, and a typographer's minus sign.

use serde_json::Value;

pub fn value(cell: &str) -> Option<Value> {
    serde_json::from_str(&as_json(cell)).ok()
}

/// The cell as JSON: `150,000` becomes `150000`, `True` becomes `true` and `−` becomes
/// `-`. A cell with a string in it stays as it is.
pub fn as_json(cell: &str) -> String {
    if matches!(cell, "True" | "False" | "TRUE" | "FALSE") {
        return cell.to_lowercase();
    }
    if cell.contains('"') {
        return cell.to_owned();
    }
    let cell = cell.replace('\u{2212}', "-");
    if has_thousands(&cell) {
        cell.replace(',', "")
    } else {
        cell
    }
}

/// Whether it is a number such as `150,000`.
fn has_thousands(cell: &str) -> bool {
    let whole = cell.split('.').next().unwrap_or_default();
    let Some((first, rest)) = whole.trim_start_matches('-').split_once(',') else {
        return false;
    };
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&first.len())
        && is_digits(first)
        && rest
            .split(',')
            .all(|group| group.len() == 3 && is_digits(group))
}

/// Whether the cell starts as a string, an array or an object does. Then it is
/// not text that has merely lost its quotes.
pub fn is_delimited(cell: &str) -> bool {
    cell.starts_with(['"', '\'', '[', '{', '“', '‘'])
}

/// Whether it looks like a number with a remark: `3 (1+2)`, `10^9` or `3개`.
/// Text such as `1S2D` or `09:00` does not.
pub fn is_annotated_number(cell: &str) -> bool {
    let unsigned = cell.trim_start_matches(['-', '\u{2212}']);
    let rest = unsigned.trim_start_matches(|character: char| character.is_ascii_digit());
    let goes_on_as_text = |next: char| next.is_ascii_alphabetic() || next == ':';
    rest.len() < unsigned.len() && !rest.starts_with(goes_on_as_text)
}
