//! Characters that show nothing. Text copied from a web page is full of them.

/// Whether it is white space, a zero-width space or a byte-order mark. That mark ends
/// up in the middle of a text when files are joined.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}
