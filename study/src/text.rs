//! Making other people's text short, and safe to print.
//!
//! A learner's prints, a compiler's message or a file's name can be of any
//! length, and can hold escape codes that would take over the terminal.

use std::path::Path;

use problem_spec::pick;
use textwrap::core::display_width;

/// The most that is shown of each end of a program's output.
pub const END_BYTES: usize = 2000;

/// Stands for a space at which a line must not break, until the text is wrapped.
/// Unicode reserves this code point for a program's own use.
pub const UNBREAKABLE_SPACE: char = '\u{fdd0}';

/// Whether this is the `-` that stands for code from standard input.
pub fn is_pasted(file: &Path) -> bool {
    file.as_os_str() == "-"
}

/// A path that is safe to print, and can be copied from what is printed.
pub fn path(path: &Path) -> String {
    if is_pasted(path) {
        return pick("pasted code", "붙여 넣은 코드").into();
    }
    printable(&path.to_string_lossy())
}

/// As [`path`], for a sentence that will be wrapped: no line will break inside it.
pub fn unbroken_path(whole: &Path) -> String {
    path(whole).replace(' ', &UNBREAKABLE_SPACE.to_string())
}

/// The last part of a path.
pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// The start of a user's text, in backticks and safe to print.
pub fn quoted(text: &str) -> String {
    format!("`{}`", printable(&clipped(text, 40)))
}

/// As much as fits in `width` columns, with `…` if there is more.
pub fn clipped(text: &str, width: usize) -> String {
    let (start, rest) = split_at_column(text, width);
    format!("{start}{}", if rest.is_empty() { "" } else { "…" })
}

/// Splits the text after `width` columns of a terminal. Hangul takes two columns. An
/// invisible character counts as one, or any number of them would fit.
pub fn split_at_column(text: &str, width: usize) -> (&str, &str) {
    let mut used = 0;
    let beyond = text.char_indices().find(|(_, character)| {
        used += display_width(character.encode_utf8(&mut [0; 4])).max(1);
        used > width
    });
    text.split_at(beyond.map_or(text.len(), |(at, _)| at))
}

/// A program's output without its middle: each end keeps at most [`END_BYTES`]
/// and `lines` lines. The start tells what it was doing, and the end is where a
/// crash explains itself.
pub fn both_ends(output: &str, lines: usize) -> String {
    let last_line_end = output.strip_suffix('\n').unwrap_or(output).len();
    let line_ends = || {
        output[..last_line_end]
            .match_indices('\n')
            .map(|(at, _)| at)
    };

    let after_first_lines = line_ends().nth(lines - 1).unwrap_or(output.len());
    let head_end = output.floor_char_boundary(after_first_lines.min(END_BYTES));

    let before_last_lines = line_ends().nth_back(lines - 1).map_or(0, |at| at + 1);
    let before_last_bytes = output.len().saturating_sub(END_BYTES);
    let tail_start = output.ceil_char_boundary(before_last_lines.max(before_last_bytes));

    if tail_start <= head_end + "\n".len() {
        return output.to_owned();
    }
    let (head, tail) = (&output[..head_end], &output[tail_start..]);
    format!("{head}\n[… ✂ …]\n{tail}")
}

/// Escapes the control characters and the invisible ones in one line of text.
pub fn printable(line: &str) -> String {
    let mut printable = String::new();
    for character in line.chars() {
        if character.is_control() || is_invisible(character) {
            printable.extend(character.escape_debug());
        } else {
            printable.push(character);
        }
    }
    printable
}

/// As [`printable`], for a program's output: it keeps tabs and line ends, and
/// escapes the unusual spaces, which a compiler may be complaining of.
pub fn escaped(output: &str) -> String {
    let escape = |character: char| match character {
        '\t' | '\n' | ' ' => character.to_string(),
        _ if character.is_whitespace() => character.escape_debug().to_string(),
        _ => printable(&character.to_string()),
    };
    output.replace("\r\n", "\n").chars().map(escape).collect()
}

/// Whether a character shows nothing, as a zero-width space does. `escape_debug` knows
/// those characters and escapes them. It also escapes an accent that has no letter
/// before it, so the character is tried after an `a`.
fn is_invisible(character: char) -> bool {
    !character.is_ascii()
        && character != UNBREAKABLE_SPACE
        && !character.is_whitespace()
        && format!("a{character}").escape_debug().count() > 2
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::both_ends;

    #[test]
    fn only_the_middle_of_a_long_output_is_cut() {
        assert_eq!(both_ends("1\n2\n3\n4\n", 2), "1\n2\n3\n4\n");
        assert_eq!(both_ends("1\n2\n3\n4\n5", 2), "1\n2\n[… ✂ …]\n4\n5");
        let end = "가".repeat(666);
        assert_eq!(
            both_ends(&"가".repeat(5000), 2),
            format!("{end}\n[… ✂ …]\n{end}")
        );
    }
}
