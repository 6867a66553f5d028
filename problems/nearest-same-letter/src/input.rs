//! A valid string of letters, and the ways in which text can fail to be one.

use std::fmt;

use problem_spec::{Place, say};

/// The most letters that an input may have.
pub const MAX_LENGTH: usize = 10_000;

/// Text that is known to be 1 to 10,000 letters from `a` to `z`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters(pub(crate) String);

/// Why some text is not a valid string of letters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct LettersError(#[from] Rule);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Rule {
    Length(usize),
    UpperCase(Place, char),
    NotALetter(Place),
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Length(length) => say!(
                "`s` has {length} letters, and must have from 1 to 10,000",
                "`s`의 길이는 1 이상 10,000 이하여야 합니다. 입력한 길이: {length}"
            ),
            Self::UpperCase(place, letter) => say!(
                "{place}: `{letter}` should be lower case",
                "{place}: 소문자여야 합니다: `{letter}`"
            ),
            Self::NotALetter(place) => say!(
                "{place}: only the letters `a` to `z` are allowed",
                "{place}: `a`부터 `z`까지의 글자만 쓸 수 있습니다"
            ),
        })
    }
}

impl Letters {
    /// Checks a string of letters.
    ///
    /// # Errors
    ///
    /// Gives the first character that is not from `a` to `z`, or else the
    /// length.
    pub fn new(text: &str) -> Result<Self, LettersError> {
        // Unlike `all`, a fold has no early exit, so it compiles to vector
        // instructions. Only bad text pays for finding the position.
        let all_letters = text
            .bytes()
            .fold(true, |all, byte| all & byte.is_ascii_lowercase());
        if !all_letters {
            return Err(first_stranger(text).into());
        }
        match text.len() {
            1..=MAX_LENGTH => Ok(Self(text.to_owned())),
            length => Err(Rule::Length(length).into()),
        }
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }
}

fn first_stranger(text: &str) -> Rule {
    let offset = text.bytes().take_while(u8::is_ascii_lowercase).count();
    let place = Place::new(text, offset);
    match text.as_bytes()[offset] {
        upper @ b'A'..=b'Z' => Rule::UpperCase(place, upper.into()),
        _ => Rule::NotALetter(place),
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::Letters;

    #[test]
    fn a_refusal_gives_the_position_and_the_rule() {
        let refusal = |text: &str| Letters::new(text).unwrap_err().to_string();
        for length in [0, 10_001] {
            assert_eq!(
                refusal(&"a".repeat(length)),
                format!("`s` has {length} letters, and must have from 1 to 10,000")
            );
        }
        assert_eq!(
            refusal("baNana"),
            "position 3 of `baNana`: `N` should be lower case"
        );
        for text in ["a`", "a{", "a b", "aé"] {
            assert_eq!(
                refusal(text),
                format!("position 2 of `{text}`: only the letters `a` to `z` are allowed")
            );
        }
    }
}
