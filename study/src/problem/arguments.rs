//! Arguments as people type or paste them.

use anyhow::{Result, anyhow, bail, ensure};
use problem_spec::{Kind, Place};
use serde_json::{Deserializer, Value};

use super::pasted;
use crate::terminal::quoted;

type Parameters<'a> = &'a [(String, Kind)];

/// Reads command-line words: one for each parameter, or one text cut anywhere.
/// A pasted pane of results can hold several inputs.
pub fn from_words(words: &[String], parameters: Parameters) -> Result<Vec<Value>> {
    if words.len() == 1 || words.len() != parameters.len() {
        return from_text(&words.join(" "), parameters);
    }
    let mut values = Vec::new();
    for (index, word) in words.iter().enumerate() {
        // Pasted without quotes, all but the last word end in a comma.
        let word = word
            .strip_suffix(',')
            .filter(|_| index + 1 < words.len())
            .unwrap_or(word);
        values.extend(read(pasted::inputs(word)[0], &parameters[index..=index])?);
    }
    Ok(vec![values.into()])
}

/// Reads one input, or each input of a pasted pane of results.
pub fn from_text(text: &str, parameters: Parameters) -> Result<Vec<Value>> {
    pasted::inputs(text)
        .into_iter()
        .map(|line| from_line(line, parameters))
        .collect()
}

/// Reads JSON values separated by commas, as the site prints them, or a row of
/// its example table.
pub fn from_line(line: &str, parameters: Parameters) -> Result<Value> {
    let Some(cells) = pasted::row(line, parameters) else {
        return read(line, parameters).map(Value::Array);
    };
    let mut values = Vec::new();
    for (cell, parameter) in cells.into_iter().zip(parameters.chunks(1)) {
        let is_number = matches!(parameter[0].1, Kind::Integer | Kind::Float);
        let cell = without_thousands(cell)
            .filter(|_| is_number)
            .unwrap_or(cell.into());
        values.extend(read(&cell, parameter)?);
    }
    Ok(values.into())
}

/// `150000`, if a table's cell is a number such as `150,000`.
pub fn without_thousands(cell: &str) -> Option<String> {
    let (whole, _) = cell.split_once('.').unwrap_or((cell, ""));
    let (first, rest) = whole.trim_start_matches('-').split_once(',')?;
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped = (1..=3).contains(&first.len())
        && is_digits(first)
        && rest
            .split(',')
            .all(|group| group.len() == 3 && is_digits(group));
    is_grouped.then(|| cell.replace(',', ""))
}

/// Whether a character shows nothing. Joined files have byte-order marks inside.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

fn read(line: &str, parameters: Parameters) -> Result<Vec<Value>> {
    let line = with_plain_spaces(line.trim_matches(is_blank));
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
        let (mut value, length) = if matches!(kind, Kind::Text) && !rest.starts_with('"') {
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
        fit(&mut value, kind, &|| format!("`{name}`"))?;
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

/// Fails unless the value is of the kind. A whole number becomes a float where
/// one is wanted, as it would in a typed language.
pub fn fit(value: &mut Value, kind: Kind, what: &dyn Fn() -> String) -> Result<()> {
    match (kind, &mut *value) {
        (Kind::Integer, Value::Number(number)) if number.is_i64() => Ok(()),
        (Kind::Float, Value::Number(number)) => {
            *value = number.as_f64().into();
            Ok(())
        }
        (Kind::Boolean, Value::Bool(_)) | (Kind::Text, Value::String(_)) => Ok(()),
        (Kind::List(&kind), Value::Array(items)) => {
            (1..).zip(items).try_for_each(|(position, item)| {
                fit(item, kind, &|| format!("item {position} of {}", what()))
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
