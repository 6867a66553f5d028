//! A valid string of letters, and the ways in which text can fail to be one.

use problem_spec::Place;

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
    #[error("`s` has {0} letters, and must have from 1 to 10,000")]
    Length(usize),
    #[error("{0}: `{1}` should be lower case")]
    UpperCase(Place, char),
    #[error("{0}: only the letters `a` to `z` are allowed")]
    NotALetter(Place),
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
