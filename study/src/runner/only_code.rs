//! A file's text without its comments and strings.
//!
//! Learners keep earlier tries in comments and docstrings, and any string may have a
//! function's name. This is no parser: what opens and never closes, as a quote in a
//! regular expression may, is taken for code.

use super::language::Comments;

/// Each comment becomes a line break, and each string `""`.
pub fn of(source: &str, comments: Comments, quotes: &[char]) -> String {
    let source = format!("{source}\n");
    // A kind of comment that is found never to close is removed from this list. Looking
    // for its missing end again and again would take quadratic time.
    let mut comments = comments.to_vec();
    let (mut code, mut rest) = (String::new(), source.as_str());
    while let Some(character) = rest.chars().next() {
        let after = &rest[character.len_utf8()..];
        let comment = comments
            .iter()
            .position(|(start, _)| rest.starts_with(start));
        if let Some(kind) = comment {
            let (start, end) = comments[kind];
            if let Some((_, after_comment)) = rest[start.len()..].split_once(end) {
                code.push('\n');
                rest = after_comment;
            } else {
                comments.remove(kind);
            }
        } else if quotes.contains(&character)
            // In Java, `'"'` is a character.
            && !code.ends_with('\'')
            && let Some(after_string) = after_closing(character, after)
        {
            code.push_str("\"\"");
            rest = after_string;
        } else {
            code.push(character);
            rest = after;
        }
    }
    code
}

/// What follows the closing `quote`. Only JavaScript's backtick can span lines.
fn after_closing(quote: char, string: &str) -> Option<&str> {
    let mut characters = string.chars();
    loop {
        match characters.next()? {
            '\n' if quote != '`' => return None,
            '\\' => _ = characters.next(),
            next if next == quote => return Some(characters.as_str()),
            _ => {}
        }
    }
}
