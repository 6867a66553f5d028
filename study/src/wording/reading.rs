//! Why a file, a table or some arguments could not be read.

use std::{error::Error, fmt};

use crate::{
    reading::{
        FileError, LineError, OddCell, TableError, arguments::ArgumentError, site::Unjudgeable,
    },
    text::{printable, quoted},
    values::{Type, WrongType},
};

impl Error for FileError {}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(cause) => f.write_str(cause),
            Self::NotRegular => f.write_str("it is not a regular file"),
            Self::TooLarge { max_mib } => write!(f, "it is larger than {max_mib} MiB"),
            Self::NotUtf8 => f.write_str("it is not UTF-8: save it as UTF-8"),
        }
    }
}

impl Error for LineError {}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLong => "the line is longer than 1 MiB",
            Self::NotUtf8 => "the text is not UTF-8: save the file as UTF-8",
        })
    }
}

impl Error for TableError {}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_column = |column: &str, cause: String| {
            format!(
                "the column {} of the example table cannot be read: {cause}",
                quoted(column)
            )
        };
        f.write_str(&match self {
            Self::Unjudgeable(Unjudgeable::TakesCallback) => {
                "`solution` takes a callback, which the judge cannot supply".into()
            }
            Self::Unjudgeable(Unjudgeable::SeveralRightAnswers) => {
                "the problem has several right answers".into()
            }
            Self::Unjudgeable(Unjudgeable::ContradictsAcceptedSolutions) => {
                "the example table contradicts the solutions that the site accepts".into()
            }
            Self::NoTable => "the statement has no example table".into(),
            Self::NoRows => "the example table has no rows".into(),
            Self::TooFewColumns => {
                "the example table needs a column for each parameter and one for the answer".into()
            }
            Self::UnevenRows => "the rows of the example table differ in length".into(),
            Self::DifferentParameters => "the example tables name different parameters".into(),
            Self::EmptyCell { column } => in_column(column, "a cell is empty".into()),
            Self::NotJson { column, cell } => {
                in_column(column, format!("{} is not JSON", quoted(cell)))
            }
            Self::OverlongInteger { column, integer } => in_column(
                column,
                format!("{} does not fit in 64 bits", quoted(integer)),
            ),
            Self::WrongType { column, row, wrong } => {
                in_column(column, wrong_type(&format!("row {row}"), wrong))
            }
        })
    }
}

impl Error for ArgumentError {}

impl fmt::Display for ArgumentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing { name, all } => {
                write!(
                    f,
                    "{} is missing: expected {}",
                    quoted(name),
                    parameter_list(all)
                )
            }
            Self::NotJson {
                place,
                parameter,
                fault,
            } => write!(
                f,
                "{place}: {} should be {}: {}",
                quoted(&parameter.name),
                noun(&parameter.kind),
                fault.as_deref().unwrap_or("it ends too early")
            ),
            Self::WrongType { name, wrong } => f.write_str(&wrong_type(&quoted(name), wrong)),
            Self::TooMany { place, all } => {
                write!(
                    f,
                    "{place}: expected {} and nothing more",
                    parameter_list(all)
                )
            }
        }
    }
}

pub fn odd_cell(OddCell { column, cell }: &OddCell) -> String {
    format!(
        "The column {} of the example table was read as strings, because its cell {} is not \
         JSON. If the column holds numbers, correct that cell. If it holds strings, put them in \
         quotes.",
        quoted(column),
        quoted(cell)
    )
}

pub fn parameter_list(names: &[String]) -> String {
    format!("`{}`", printable(&names.join(", ")))
}

/// `whole` names the value that the positions lead into.
pub fn wrong_type(whole: &str, wrong: &WrongType) -> String {
    let mut item = whole.to_owned();
    for position in wrong.positions.iter().rev() {
        item = format!("item {position} of {item}");
    }
    let found = quoted(&super::values::site_form(&wrong.found));
    format!("{item} should be {}, not {found}", noun(&wrong.expected))
}

fn noun(kind: &Type) -> &'static str {
    match kind {
        Type::Unknown => "a JSON value",
        Type::Integer => "an integer of up to 64 bits",
        Type::Float => "a number",
        Type::Boolean => "true or false",
        Type::Text => "a string",
        Type::List(_) => "an array",
    }
}
