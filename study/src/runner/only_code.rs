//! A file's text without its comments and strings.
//!
//! Learners keep earlier tries in comments and docstrings, and any string may have a
//! function's name. This is no parser: what opens and never closes, as a quote in a
//! regular expression may, is taken for code.

use super::language::Comments;

pub enum Piece<'a> {
    Code(&'a str),
    Comment(&'a str),
    /// With its quotes.
    String(&'a str),
}

/// Each comment becomes a line break, and each string `""`.
pub fn of(source: &str, comments: Comments, quotes: &[char]) -> String {
    let source = format!("{source}\n");
    let as_code = |piece| match piece {
        Piece::Code(code) => code,
        Piece::Comment(_) => "\n",
        Piece::String(_) => "\"\"",
    };
    let pieces = pieces(&source, comments, quotes);
    pieces.into_iter().map(as_code).collect()
}

/// The whole source, in order.
pub fn pieces<'a>(source: &'a str, comments: Comments, quotes: &[char]) -> Vec<Piece<'a>> {
    // A kind of comment that is found never to close is removed from this list. Looking
    // for its missing end again and again would take quadratic time.
    let mut comments = comments.to_vec();
    let (mut pieces, mut code_start, mut at) = (Vec::new(), 0, 0);
    while let Some(character) = source[at..].chars().next() {
        let (code, rest) = (&source[code_start..at], &source[at..]);
        let comment = comments
            .iter()
            .position(|(start, _)| rest.starts_with(start));
        if let Some(kind) = comment {
            let (start, end) = comments[kind];
            if let Some(inside) = rest[start.len()..].find(end) {
                let length = start.len() + inside + end.len();
                pieces.extend([Piece::Code(code), Piece::Comment(&rest[..length])]);
                at += length;
                code_start = at;
            } else {
                comments.remove(kind);
            }
        } else if quotes.contains(&character)
            // In Java, `'"'` is a character.
            && !code.ends_with('\'')
            && let Some(after_string) = after_closing(character, &rest[character.len_utf8()..])
        {
            let length = rest.len() - after_string.len();
            pieces.extend([Piece::Code(code), Piece::String(&rest[..length])]);
            at += length;
            code_start = at;
        } else {
            at += character.len_utf8();
        }
    }
    pieces.push(Piece::Code(&source[code_start..]));
    pieces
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
