//! Characters that show nothing. Text copied from a web page is full of them.

/// Besides spaces, this is the zero-width space, and the byte-order mark that
/// joined files have inside them.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}
