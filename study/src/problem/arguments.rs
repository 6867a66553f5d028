//! Arguments as people type or paste them.

use anyhow::{Result, anyhow, bail, ensure};
use problem_spec::{Kind, Place};
use serde_json::{Deserializer, Value};

use crate::terminal::quoted;

type Parameters<'a> = &'a [(String, Kind)];

/// Reads command-line words: one for each parameter, or one line cut anywhere.
pub fn from_words(words: &[String], parameters: Parameters) -> Result<Value> {
    if words.len() != parameters.len() {
        return from_line(&words.join(" "), parameters);
    }
    let mut values = Vec::new();
    for (index, word) in words.iter().enumerate() {
        // Pasted without quotes, all but the last word end in a comma.
        let word = word
            .strip_suffix(',')
            .filter(|_| index + 1 < words.len())
            .unwrap_or(word);
        values.extend(read(word, &parameters[index..=index])?);
    }
    Ok(values.into())
}

/// Reads JSON values separated by commas, as the site prints them.
pub fn from_line(line: &str, parameters: Parameters) -> Result<Value> {
    read(line, parameters).map(Value::Array)
}

/// Whether a character shows nothing. Joined files have byte-order marks inside.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

fn read(line: &str, parameters: Parameters) -> Result<Vec<Value>> {
    let line = with_plain_spaces(without_label(line.trim_matches(is_blank)));
    let place = |rest: &str| Place::new(&line, line.len() - rest.len());
    let expected = || {
        let names: Vec<_> = parameters.iter().map(|(name, _)| name.as_str()).collect();
        format!("expected `{}`", names.join(", "))
    };

    let mut values = Vec::new();
    let mut rest = line.as_str();
    for (index, &(ref name, kind)) in parameters.iter().enumerate() {
        if index > 0 {
            rest = rest.strip_prefix(',').unwrap_or(rest).trim_start();
            ensure!(!rest.is_empty(), "`{name}` is missing: {}", expected());
        }
        let (value, length) = if matches!(kind, Kind::Text) && !rest.starts_with('"') {
            let is_last = index + 1 == parameters.len();
            let end = rest.find(',').filter(|_| !is_last).unwrap_or(rest.len());
            (rest[..end].trim_end().into(), end)
        } else {
            json_value(rest).map_err(|(offset, fault)| {
                anyhow!(
                    "{}: `{name}` should be {}: {fault}",
                    place(&rest[offset..]),
                    noun(kind)
                )
            })?
        };
        check_kind(&value, kind, &|| format!("`{name}`"))?;
        values.push(value);
        rest = rest[length..].trim_start();
    }
    ensure!(
        rest.is_empty(),
        "{}: {} and nothing more",
        place(rest),
        expected()
    );
    Ok(values)
}

/// Drops the site's `입력값 〉`. Unicode has two such brackets, and people type `>`.
fn without_label(line: &str) -> &str {
    let is_label = |c| is_blank(c) || matches!(c, '\u{3009}' | '\u{232a}' | '>');
    match line.strip_prefix("입력값") {
        Some(rest) if rest.starts_with(is_label) => rest.trim_start_matches(is_label),
        _ => line,
    }
}

/// JSON knows no no-break space, so make each blank outside quotes a space.
fn with_plain_spaces(line: &str) -> String {
    let (mut in_string, mut escaped) = (false, false);
    let plain = |character: char| {
        in_string ^= character == '"' && !escaped;
        escaped = character == '\\' && !escaped;
        if !in_string && !character.is_ascii() && is_blank(character) {
            ' '
        } else {
            character
        }
    };
    line.chars().map(plain).collect()
}

/// The value that `text` starts with and its length, or a fault and its offset.
fn json_value(text: &str) -> Result<(Value, usize), (usize, String)> {
    let mut values = Deserializer::from_str(text).into_iter();
    match values.next() {
        Some(Ok(value)) => Ok((value, values.byte_offset())),
        Some(Err(error)) if !error.is_eof() => {
            let above = text.split_inclusive('\n').take(error.line() - 1);
            let offset = above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            let fault = error.to_string();
            let fault = fault.split(" at line ").next().unwrap_or_default();
            Err((text.floor_char_boundary(offset), fault.to_owned()))
        }
        _ => Err((text.len(), "it ends too early".to_owned())),
    }
}

fn check_kind(value: &Value, kind: Kind, what: &dyn Fn() -> String) -> Result<()> {
    match (kind, value) {
        (Kind::Integer, Value::Number(number)) if number.is_i64() => Ok(()),
        (Kind::Float, Value::Number(_))
        | (Kind::Boolean, Value::Bool(_))
        | (Kind::Text, Value::String(_)) => Ok(()),
        (Kind::List(&kind), Value::Array(items)) => {
            (1..).zip(items).try_for_each(|(position, item)| {
                check_kind(item, kind, &|| format!("item {position} of {}", what()))
            })
        }
        _ => bail!(
            "{} should be {}, not {}",
            what(),
            noun(kind),
            quoted(&value.to_string())
        ),
    }
}

fn noun(kind: Kind) -> &'static str {
    match kind {
        Kind::Integer => "an integer of up to 64 bits",
        Kind::Float => "a number",
        Kind::Boolean => "true or false",
        Kind::List(_) => "an array",
        _ => "a string",
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use serde_json::json;

    use super::*;

    fn mixed() -> [(String, Kind); 3] {
        [
            ("word".into(), Kind::Text),
            ("grid".into(), Kind::List(&Kind::List(&Kind::Integer))),
            ("flag".into(), Kind::Boolean),
        ]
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
