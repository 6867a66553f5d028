//! The text of a valid game, and the ways in which text can fail to be one.

use std::fmt;

use problem_spec::{Place, say};

use crate::throw::Throw;

/// Text that is known to be exactly three valid throws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(pub(crate) String);

/// Why some text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {rule}")]
pub struct GameError {
    place: Place,
    rule: Rule,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Rule {
    TooFewThrows(usize),
    TextAfterGame,
    NoScore,
    SecondOption,
    LeadingZero,
    AboveTen,
    LowerCaseBonus(char),
    NoBonus,
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TooFewThrows(throws) => say!(
                "a game has 3 throws, and this one ends after {throws}",
                "기회는 3번이어야 하는데 {throws}번입니다"
            ),
            Self::TextAfterGame => say!(
                "a game ends with its third throw",
                "게임은 세 번째 기회로 끝나야 합니다"
            ),
            Self::NoScore => say!(
                "a throw starts with a score from 0 to 10",
                "각 기회는 0 이상 10 이하의 점수로 시작해야 합니다"
            ),
            Self::SecondOption => say!(
                "a throw takes at most one option",
                "옵션은 한 기회에 하나만 붙을 수 있습니다"
            ),
            Self::LeadingZero => say!(
                "a score has no leading zero",
                "점수 앞에는 0을 붙이지 않습니다"
            ),
            Self::AboveTen => say!("the score is above 10", "점수가 10보다 큽니다"),
            Self::LowerCaseBonus(bonus) => say!(
                "`{bonus}` should be upper case",
                "보너스는 대문자여야 합니다: `{bonus}`"
            ),
            Self::NoBonus => say!(
                "a score is followed by a bonus: `S`, `D` or `T`",
                "점수 뒤에는 보너스 `S`, `D`, `T` 중 하나가 와야 합니다"
            ),
        })
    }
}

impl Game {
    /// Checks the text of a game.
    ///
    /// # Errors
    ///
    /// Gives the position of the first fault and the rule that it breaks.
    pub fn new(text: &str) -> Result<Self, GameError> {
        parse(text).map(|_| Self(text.to_owned()))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    pub(crate) fn throws(&self) -> [Throw; 3] {
        parse(&self.0).expect("a Game holds valid text")
    }
}

fn parse(text: &str) -> Result<[Throw; 3], GameError> {
    let fault = |rest: &str, rule| GameError {
        place: Place::new(text, text.len() - rest.len()),
        rule,
    };
    let mut rest = text;
    let mut next = |thrown| match rest {
        "" => Err(fault(rest, Rule::TooFewThrows(thrown))),
        _ => take_throw(&mut rest).map_err(|rule| fault(rest, rule)),
    };
    let throws = [next(0)?, next(1)?, next(2)?];
    match rest {
        "" => Ok(throws),
        _ => Err(fault(rest, Rule::TextAfterGame)),
    }
}

/// Takes a throw off the front of `rest`. After an error, `rest` starts at the
/// fault.
fn take_throw(rest: &mut &str) -> Result<Throw, Rule> {
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    let points = match rest.as_bytes()[..digits] {
        [] => return Err(Rule::NoScore),
        [digit] => i32::from(digit - b'0'),
        [b'1', b'0'] => 10,
        [b'0', ..] => return Err(Rule::LeadingZero),
        _ => return Err(Rule::AboveTen),
    };
    *rest = &rest[digits..];

    let bonus = match rest.chars().next() {
        Some(bonus @ ('S' | 'D' | 'T')) => bonus,
        Some(bonus @ ('s' | 'd' | 't')) => return Err(Rule::LowerCaseBonus(bonus)),
        _ => return Err(Rule::NoBonus),
    };
    *rest = &rest[1..];

    let option = rest
        .chars()
        .next()
        .filter(|&next| matches!(next, '*' | '#'));
    *rest = rest.strip_prefix(['*', '#']).unwrap_or(rest);
    if rest.starts_with(['*', '#']) {
        return Err(Rule::SecondOption);
    }
    Ok(Throw {
        points,
        bonus,
        option,
    })
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use proptest::prop_oneof;
    use regex::Regex;

    use super::Game;

    #[test]
    fn a_refusal_gives_the_position_and_the_rule() {
        for (text, position, rule) in [
            ("", 1, "a game has 3 throws, and this one ends after 0"),
            ("1S2D*", 6, "a game has 3 throws, and this one ends after 2"),
            ("1S2D3T4S", 7, "a game ends with its third throw"),
            ("1S 2D3T", 3, "a throw starts with a score from 0 to 10"),
            ("1S*#2D3T", 4, "a throw takes at most one option"),
            ("1S02D3T", 3, "a score has no leading zero"),
            ("1S11S3T", 3, "the score is above 10"),
            ("1s2D3T", 2, "`s` should be upper case"),
            (
                "1S2가3T",
                4,
                "a score is followed by a bonus: `S`, `D` or `T`",
            ),
        ] {
            assert_eq!(
                Game::new(text).unwrap_err().to_string(),
                format!("position {position} of `{text}`: {rule}")
            );
        }
    }

    #[test]
    fn exactly_the_valid_games_are_accepted() {
        let grammar = Regex::new("^((10|[0-9])[SDT][*#]?){3}$").unwrap();
        let nearly_valid = prop_oneof![
            "((10|[0-9])[SDT][*#]?){2,4}",
            "([01]?[0-9][SDTs][*#]{0,2}){3}",
            "((10|[0-9])[SDT][*#]?){2}[0-9SDT*# ٣]{0,5}",
            "(?s).?[0-9][SDT].?[0-9][SDT][0-9][SDT].?",
        ];
        test_helpers::for_all(&nearly_valid, |text| {
            assert_eq!(Game::new(&text).is_ok(), grammar.is_match(&text));
        });
    }
}
