//! Drawing an argument that is a grid, since on one line nobody can see its paths.

use serde_json::Value;

use crate::{text::printable, values::Parameter};

/// How many rows and columns a grid may have. Anything narrower is more often a list of
/// pairs, and anything larger fills the screen.
const SIDES: std::ops::RangeInclusive<usize> = 3..=25;
const WIDTH: usize = 78;

/// Each argument that is a grid, under its name.
pub fn grids(parameters: &[Parameter], arguments: &Value) -> Vec<String> {
    let arguments = arguments.as_array().into_iter().flatten();
    let named = |(parameter, argument): (&Parameter, _)| {
        Some(format!(
            "{}:\n{}",
            printable(&parameter.name),
            drawn(argument)?
        ))
    };
    parameters.iter().zip(arguments).filter_map(named).collect()
}

fn drawn(argument: &Value) -> Option<String> {
    let rows: Vec<_> = argument
        .as_array()?
        .iter()
        .map(cells)
        .collect::<Option<_>>()?;
    let columns = rows.first()?.len();
    let cell_width = rows.iter().flatten().map(String::len).max()?;
    let is_grid = rows.iter().all(|row| row.len() == columns)
        && SIDES.contains(&rows.len())
        && SIDES.contains(&columns)
        && columns * (cell_width + 1) <= WIDTH;
    let line = |row: &Vec<String>| {
        let padded: Vec<_> = row
            .iter()
            .map(|cell| format!("{cell:>cell_width$}"))
            .collect();
        format!("  {}\n", padded.join(" "))
    };
    is_grid.then(|| rows.iter().map(line).collect())
}

/// A row is an array of integers, or a string of capitals and signs such as `SOOX`.
fn cells(row: &Value) -> Option<Vec<String>> {
    let is_a_mark = |mark: &char| mark.is_ascii_graphic() && !mark.is_ascii_lowercase();
    match row {
        Value::Array(items) => items
            .iter()
            .map(|item| Some(item.as_i64()?.to_string()))
            .collect(),
        Value::String(marks) => marks
            .chars()
            .map(|mark| is_a_mark(&mark).then(|| mark.into()))
            .collect(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use serde_json::json;

    use super::drawn;

    #[test]
    fn only_a_grid_is_drawn() {
        let numbers = json!([[1, 0, 10], [0, 1, 1], [1, 1, 0]]);
        assert_eq!(
            drawn(&numbers).unwrap(),
            "   1  0 10\n   0  1  1\n   1  1  0\n"
        );
        assert_eq!(
            drawn(&json!(["SOX", "XOX", "EOL"])).unwrap(),
            "  S O X\n  X O X\n  E O L\n"
        );
        for other in [
            json!([[1, 2], [2, 3], [3, 4]]),
            json!([[1, 2, 3], [1, 2, 3], [1]]),
            json!(["hot", "dot", "dog"]),
            json!([1, 2, 3]),
        ] {
            assert_eq!(drawn(&other), None, "{other}");
        }
    }
}
