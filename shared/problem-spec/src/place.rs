//! Pointing at a fault in text without echoing all of the text.

use std::fmt;

use crate::say;

/// Characters shown on each side of the fault.
const REACH: usize = 12;

/// A position in some text, with a short window around it for error messages.
///
/// ```
/// let place = problem_spec::Place::new("ba\tana", 2);
/// assert_eq!(place.to_string(), r"position 3 of `ba\tana`");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    position: usize,
    window: String,
}

impl Place {
    /// The place of the character that starts at byte `offset` of `text`.
    #[must_use]
    pub fn new(text: &str, offset: usize) -> Self {
        let before = text.char_indices().take_while(|&(at, _)| at < offset);
        let index = before.count();
        let skipped = index.saturating_sub(REACH);
        let mut rest = text.chars().skip(skipped);

        let mut window = String::from(if skipped > 0 { "…" } else { "" });
        for character in rest.by_ref().take(index - skipped + 1 + REACH) {
            match character {
                '"' | '\'' | '\\' => window.push(character),
                _ => window.extend(character.escape_debug()),
            }
        }
        window.extend(rest.next().map(|_| '…'));
        Self {
            position: index + 1,
            window,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { position, window } = self;
        f.write_str(&say!(
            "position {position} of `{window}`",
            "`{window}`의 {position}번째 글자"
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::Place;

    #[test]
    fn long_text_is_cut_on_both_sides() {
        let text = format!("{}!{}", "a".repeat(500), "b".repeat(500));
        assert_eq!(
            Place::new(&text, 500).to_string(),
            "position 501 of `…aaaaaaaaaaaa!bbbbbbbbbbbb…`"
        );
    }

    #[test]
    fn positions_count_characters_and_only_unprintable_ones_are_escaped() {
        assert_eq!(
            Place::new("\"가나\u{1b}[2J", 7).to_string(),
            "position 4 of `\"가나\\u{1b}[2J`"
        );
    }
}
