//! The headings between which a statement has its examples.

/// The headings above the examples, in lower case and without spaces, as [`words`]
/// gives them.
const OF_EXAMPLES: &[&str] = &[
    "입출력예",
    "입출력예제",
    "입출력예시",
    "예제입출력",
    "example",
    "examples",
];

pub fn is_of_examples(text: &str) -> bool {
    OF_EXAMPLES.contains(&words(text).as_str())
}

/// Such as `입출력 예 설명`, under which the site works through its examples.
pub fn is_of_explanation(text: &str) -> bool {
    let words = words(text);
    let mut rests = OF_EXAMPLES
        .iter()
        .filter_map(|heading| words.strip_prefix(heading));
    rests.any(|rest| rest.ends_with("설명") && rest.len() < 20)
}

/// Such as `Example 2`.
pub fn is_numbered(text: &str) -> bool {
    words(text).ends_with(|last: char| last.is_ascii_digit())
}

/// Without spaces or punctuation, and in lower case.
fn words(text: &str) -> String {
    text.to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "")
}
