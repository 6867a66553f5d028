//! Arguments as people type or paste them.
//!
//! The site prints a test's arguments as JSON values with commas between them.
//! Knowing the parameters' types lets this read looser forms too, such as a
//! string without its quotes, with nothing to guess.

use problem_spec::Place;
use serde_json::{Deserializer, Value};

use super::{blank, cell, pasted};
use crate::values::{
    Parameter, Type, WrongType,
    answer::{StringTracker, overlong_integer},
    names,
};

type Result<T> = std::result::Result<T, ArgumentError>;

#[derive(Debug)]
pub enum ArgumentError {
    Missing {
        name: String,
        all: Vec<String>,
    },
    /// `fault` is in the JSON library's words, or `None` if the text ends too early.
    NotJson {
        place: Place,
        parameter: Parameter,
        fault: Option<String>,
    },
    WrongType {
        name: String,
        wrong: WrongType,
    },
    TooMany {
        place: Place,
        all: Vec<String>,
    },
    /// A pasted expected answer that is no JSON, or cannot be held exactly.
    UnreadableAnswer(String),
}

/// An input that a learner gives to be judged.
pub struct Given {
    pub arguments: Value,
    /// The site's expected answer as text, if it was pasted too.
    expected: Option<String>,
}

impl Given {
    /// Reads one input, or each input in a copy of the site's pane of test results.
    pub fn all_in(text: &str, parameters: &[Parameter]) -> Result<Vec<Self>> {
        let mut answers = pasted::expected_answers(text).into_iter();
        let given = |arguments| Self {
            arguments,
            expected: answers.next().flatten().map(String::from),
        };
        Ok(from_text(text, parameters)?
            .into_iter()
            .map(given)
            .collect())
    }

    /// The expected answer that was pasted with the input, if any. It is parsed only
    /// when it is needed, since a long answer is often pasted in part and would not
    /// parse.
    pub fn pasted_answer(&self) -> Result<Option<Value>> {
        let read = |text: &String| {
            let json = cell::as_json(&with_plain_spaces(text));
            let value = cell::value(&json).filter(|_| overlong_integer(&json).is_none());
            value.ok_or_else(|| ArgumentError::UnreadableAnswer(text.clone()))
        };
        self.expected.as_ref().map(read).transpose()
    }
}

/// Reads the words of a command line. With as many words as parameters, each word is
/// one argument. Otherwise they are joined into one text, which may be the site's pane
/// of test results and hold several inputs.
pub fn from_words(words: &[String], parameters: &[Parameter]) -> Result<Vec<Value>> {
    if words.len() == 1 || words.len() != parameters.len() {
        return from_text(&words.join(" "), parameters);
    }
    let mut values = Vec::new();
    for (index, word) in words.iter().enumerate() {
        // The shell splits an unquoted `1, 2, 3` into words, of which all but the last
        // end in a comma.
        let is_last = index + 1 == words.len();
        let word = word.strip_suffix(',').filter(|_| !is_last).unwrap_or(word);
        values.extend(read(pasted::inputs(word)[0], &parameters[index..=index])?);
    }
    Ok(vec![values.into()])
}

/// Reads one input, each input of a pasted pane of results, or one from each line.
fn from_text(text: &str, parameters: &[Parameter]) -> Result<Vec<Value>> {
    let read_each = |inputs: &[&str]| -> Result<Vec<Value>> {
        let read = |input: &&str| from_line(input, parameters);
        inputs.iter().map(read).collect()
    };
    let inputs = pasted::inputs(text);
    if let [only] = inputs[..]
        && pasted::row(only, parameters).is_none()
    {
        // If the first line is not a whole input, the text is one input over several lines.
        let lines: Vec<_> = only
            .lines()
            .filter(|line| !blank::trim(line).is_empty())
            .collect();
        if lines.len() > 1 && from_line(lines[0], parameters).is_ok() {
            return read_each(&lines);
        }
    }
    read_each(&inputs)
}

/// Whether a shell seems to have changed the text. Windows PowerShell makes `[leo]` of
/// `'["leo"]'`, and `cmd` makes `'[leo]'` of it.
pub fn has_lost_quotes(text: &str, parameters: &[Parameter]) -> bool {
    let needs_quotes =
        |parameter: &Parameter| parameter.kind != Type::Text && parameter.kind.holds_text();
    // Neither `[]` nor Python's `['leo']` has lost anything.
    let mut lists = text.split('[').skip(1);
    let has_bare_strings = parameters.iter().any(needs_quotes)
        && lists.any(|list| list.trim_start().starts_with(char::is_alphanumeric))
        && from_text(text, parameters).is_err();
    let has_cmds_quotes =
        text.starts_with('\'') && parameters.iter().any(|one| one.kind.holds_text());
    !text.contains('"') && (has_bare_strings || has_cmds_quotes)
}

/// Reads JSON values separated by commas, as the site prints them, or a row of
/// its example table.
pub fn from_line(line: &str, parameters: &[Parameter]) -> Result<Value> {
    let Some(cells) = pasted::row(line, parameters) else {
        return read(line, parameters).map(Value::Array);
    };
    let mut values = Vec::new();
    for (text, parameter) in cells.into_iter().zip(parameters) {
        let text = match parameter.kind {
            Type::Text => text,
            _ => cell::as_json(&text),
        };
        values.extend(read(&text, std::slice::from_ref(parameter))?);
    }
    Ok(values.into())
}

fn read(line: &str, parameters: &[Parameter]) -> Result<Vec<Value>> {
    if let [only] = parameters
        && only.keeps_spaces
        && !blank::trim(line).starts_with('"')
    {
        let text = line.trim_matches(|end| end != ' ' && blank::is_blank(end));
        return Ok(vec![with_plain_spaces(text).into()]);
    }
    let line = with_plain_spaces(blank::trim(line));
    let place = |rest: &str| Place::new(&line, line.len() - rest.len());

    let mut values = Vec::new();
    let mut rest = line.as_str();
    for (index, parameter) in parameters.iter().enumerate() {
        let name = || parameter.name.clone();
        if index > 0 {
            rest = rest.strip_prefix(',').unwrap_or(rest).trim_start();
            if rest.is_empty() {
                return Err(ArgumentError::Missing {
                    name: name(),
                    all: names(parameters),
                });
            }
        }
        let (mut value, length) = if parameter.kind == Type::Text && !rest.starts_with('"') {
            // Without quotes, a string ends at a comma, unless it is the last argument.
            let is_last = index + 1 == parameters.len();
            let end = rest.find(',').filter(|_| !is_last).unwrap_or(rest.len());
            (rest[..end].trim_end().into(), end)
        } else {
            json_value(rest).map_err(|(offset, fault)| ArgumentError::NotJson {
                place: place(&rest[offset..]),
                parameter: parameter.clone(),
                fault,
            })?
        };
        let fitted = parameter.kind.fit(&mut value);
        fitted.map_err(|wrong| ArgumentError::WrongType {
            name: name(),
            wrong,
        })?;
        values.push(value);
        rest = rest[length..].trim_start();
    }
    if !rest.is_empty() {
        return Err(ArgumentError::TooMany {
            place: place(rest),
            all: names(parameters),
        });
    }
    Ok(values)
}

/// Turns unusual spaces outside strings, such as a web page's no-break space, into
/// plain ones, since JSON does not accept them.
fn with_plain_spaces(line: &str) -> String {
    let mut strings = StringTracker::default();
    let plain = |character: char| {
        let is_odd_blank = !character.is_ascii() && blank::is_blank(character);
        if !strings.is_inside(character) && is_odd_blank {
            ' '
        } else {
            character
        }
    };
    line.chars().map(plain).collect()
}

/// The value that `text` starts with and its length, or a fault and its offset.
fn json_value(text: &str) -> std::result::Result<(Value, usize), (usize, Option<String>)> {
    let mut values = Deserializer::from_str(text).into_iter();
    match values.next() {
        Some(Ok(value)) => Ok((value, values.byte_offset())),
        Some(Err(error)) if !error.is_eof() => {
            let above = text.split_inclusive('\n').take(error.line() - 1);
            let offset = above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            let fault = error.to_string();
            let fault = fault.split(" at line ").next().unwrap_or_default();
            Err((text.floor_char_boundary(offset), Some(fault.to_owned())))
        }
        _ => Err((text.len(), None)),
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use problem_spec::Kind;
    use serde_json::json;

    use super::*;

    fn mixed() -> [Parameter; 3] {
        [
            ("word", Kind::Text),
            ("grid", Kind::List(&Kind::List(&Kind::Integer))),
            ("flag", Kind::Boolean),
        ]
        .map(|(name, kind)| Parameter::new(name, kind.into()))
    }

    #[test]
    fn every_kind_is_read() {
        let line = "\"a,\u{a0}\\\"\",\u{a0}[[9007199254740993],\u{a0}[]], true";
        let expected = json!(["a,\u{a0}\"", [[9_007_199_254_740_993_i64], []], true]);
        assert_eq!(from_line(line, &mixed()).unwrap(), expected);
        assert_eq!(
            from_line("null , [], false", &mixed()).unwrap(),
            json!(["null", [], false])
        );
    }

    #[test]
    fn a_nested_fault_is_located() {
        assert_eq!(
            from_line("a, [[1], [2, true]], true", &mixed())
                .unwrap_err()
                .to_string(),
            "item 2 of item 2 of `grid` should be an integer of up to 64 bits, not `true`"
        );
    }

    #[test]
    fn any_text_gives_arguments_or_a_short_printable_error() {
        let text = r#"(입력값 〉)?("?[a가\\]*"?,)?[\[\]0-9,"가\\ \n\x1b\u{a0}e.-]{0,200}"#;
        test_helpers::for_all(&text, |line| match from_line(&line, &mixed()) {
            Ok(arguments) => assert_eq!(arguments.as_array().unwrap().len(), 3),
            Err(error) => {
                let message = error.to_string();
                assert!(
                    message.len() < 300 && !message.contains(char::is_control),
                    "{message}"
                );
            }
        });
    }
}
