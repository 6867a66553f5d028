//! Reading the site's example table, in each form that it takes.

use anyhow::{Context, Result, bail, ensure};
use problem_spec::Kind;
use serde_json::Value;

use super::{
    arguments::{fit, without_thousands},
    site,
    statement::{Statement, Table},
};
use crate::terminal::quoted;

/// Headings, in lower case, of columns that hold neither an argument nor the answer.
const LABELS: &[&str] = &["", "no", "no.", "#", "예", "예제", "번호"];
const EXPLANATIONS: &[&str] = &["설명", "비고", "working", "explanation"];

pub struct Examples {
    pub parameters: Vec<(String, Kind)>,
    pub answer: Kind,
    /// Each example's arguments, followed by its answer.
    pub rows: Vec<Vec<Value>>,
}

impl Examples {
    /// `number` is the problem's number on the site.
    pub fn of(statement: &Statement, number: Option<u32>) -> Result<Self> {
        if let Some(reason) = number.and_then(site::why_unjudged) {
            bail!(reason);
        }
        let mut columns = columns(&statement.tables)?;
        if columns.len() > 2 && LABELS.contains(&columns[0].heading.to_lowercase().as_str()) {
            columns.remove(0);
        }
        columns.pop_if(|column| EXPLANATIONS.contains(&column.heading.to_lowercase().as_str()));
        ensure!(
            columns.len() >= 2,
            "the example table needs a column for each parameter and one for the answer"
        );

        let last = columns.len() - 1;
        let (mut parameters, mut rows) = (Vec::new(), vec![Vec::new(); columns[0].cells.len()]);
        for (index, column) in columns.iter().enumerate() {
            let is_text = index == last && number.is_some_and(site::answers_with_unquoted_digits);
            let (kind, values) = column.read(is_text).with_context(|| {
                format!(
                    "the column {} of the example table cannot be read",
                    quoted(&column.heading)
                )
            })?;
            parameters.push((name(&column.heading), kind));
            rows.iter_mut()
                .zip(values)
                .for_each(|(row, value)| row.push(value));
        }
        let (_, answer) = parameters.remove(last);
        Ok(Self {
            parameters,
            answer,
            rows,
        })
    }
}

struct Column {
    heading: String,
    cells: Vec<String>,
}

fn columns(tables: &[Table]) -> Result<Vec<Column>> {
    let first = tables
        .first()
        .context("the statement has no example table")?;
    // A table on its side is one example: a row for each name and its value.
    let is_on_its_side = |table: &&Table| {
        table
            .first()
            .is_some_and(|headings| headings.len() == 2 && headings[1] == "값")
    };
    let upright = if is_on_its_side(&first) {
        let column = |table: &Table, index: usize| -> Vec<_> {
            table[1..]
                .iter()
                .filter_map(|row| row.get(index).cloned())
                .collect()
        };
        let names = column(first, 0);
        let examples = tables.iter().filter(is_on_its_side);
        ensure!(
            examples.clone().all(|table| column(table, 0) == names),
            "the example tables name different parameters"
        );
        [names]
            .into_iter()
            .chain(examples.map(|table| column(table, 1)))
            .collect()
    } else {
        first.clone()
    };

    let mut rows = upright
        .iter()
        .filter(|row| row.iter().any(|cell| !cell.is_empty()));
    let headings = rows.next().context("the example table is empty")?;
    let rows: Vec<_> = rows.collect();
    ensure!(!rows.is_empty(), "the example table has no rows");
    ensure!(
        rows.iter().all(|row| row.len() == headings.len()),
        "the rows of the example table differ in length"
    );
    let column = |(index, heading): (usize, &String)| Column {
        heading: heading.clone(),
        cells: rows.iter().map(|row| row[index].clone()).collect(),
    };
    Ok(headings.iter().enumerate().map(column).collect())
}

/// `캐시크기(cacheSize)` is `cacheSize`.
fn name(heading: &str) -> String {
    let inside = heading
        .strip_suffix(')')
        .and_then(|heading| heading.rsplit_once('('));
    inside.map_or(heading, |(_, name)| name).trim().to_owned()
}

impl Column {
    /// Cells are JSON. If some are not, and none starts like a string or an
    /// array, all are strings without their quotes.
    fn read(&self, is_text: bool) -> Result<(Kind, Vec<Value>)> {
        ensure!(
            self.cells.iter().all(|cell| !cell.is_empty()),
            "a cell is empty"
        );
        let parsed: Result<Vec<_>> = self.cells.iter().map(|cell| json(cell)).collect();
        let is_bare = !self
            .cells
            .iter()
            .any(|cell| cell.starts_with(['"', '\'', '[', '{', '“', '‘']));
        let mut values = match parsed {
            Ok(values) if !(is_text && is_bare) => values,
            Err(error) if !is_bare => return Err(error),
            _ => self.cells.iter().map(|cell| cell.as_str().into()).collect(),
        };
        let kind = kind(&values.iter().collect::<Vec<_>>());
        for (row, value) in (1..).zip(&mut values) {
            fit(value, kind, &|| format!("row {row}"))?;
        }
        Ok((kind, values))
    }
}

fn json(cell: &str) -> Result<Value> {
    let text = match cell {
        "True" | "False" | "TRUE" | "FALSE" => cell.to_lowercase(),
        _ => without_thousands(cell).unwrap_or(cell.into()),
    };
    serde_json::from_str(&text)
        .ok()
        .with_context(|| format!("{} is not JSON", quoted(cell)))
}

/// The kind of the first of some values. One fraction makes all numbers floats.
fn kind(values: &[&Value]) -> Kind {
    match values.first() {
        Some(Value::Array(_)) => {
            let items: Vec<_> = values
                .iter()
                .filter_map(|value| value.as_array())
                .flatten()
                .collect();
            // `Kind` is made for constants. This leaks 16 bytes a column.
            Kind::List(Box::leak(Box::new(kind(&items))))
        }
        Some(Value::Bool(_)) => Kind::Boolean,
        Some(Value::String(_)) => Kind::Text,
        _ if values.iter().any(|value| value.is_f64()) => Kind::Float,
        _ => Kind::Integer,
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use serde_json::json;

    use super::*;

    fn html(rows: &[&[&str]]) -> String {
        let row =
            |cells: &&[&str]| format!("<tr>\n<td>{}</td>\n</tr>\n", cells.join("</td>\n<td>"));
        format!(
            "<table class=\"table\">\n{}</table>\n",
            rows.iter().map(row).collect::<String>()
        )
    }

    /// The parameters' names and the rows, or the reason.
    fn read(readme: &str, number: Option<u32>) -> Value {
        match Examples::of(&Statement::parse(readme), number) {
            Ok(Examples {
                parameters, rows, ..
            }) => json!([
                parameters
                    .iter()
                    .map(|parameter| &parameter.0)
                    .collect::<Vec<_>>(),
                rows
            ]),
            Err(error) => format!("{error:#}").into(),
        }
    }

    fn under_heading(rows: &[&[&str]]) -> Value {
        read(&format!("<h5>입출력 예</h5>\n{}", html(rows)), None)
    }

    #[test]
    fn the_table_is_the_first_under_the_examples_heading() {
        let (right, other) = (
            html(&[&["n", "result"], &["1", "2"]]),
            html(&[&["a", "b"], &["3", "4"]]),
        );
        for heading in [
            "<h5>입출력 예</h5>",
            "<h3>예제 입출력</h3>",
            "<p>입출력 예</p>",
            "<h5><strong>[입출력 예]</strong></h5>",
            "## Examples\n",
        ] {
            let readme = format!("{other}\n{heading}\n{right}<h5>입출력 예 설명</h5>\n{other}");
            assert_eq!(read(&readme, None), json!([["n"], [[1, 2]]]), "{heading}");
        }
        let readme = format!("<h5>입출력 예</h5>\n<pre>3</pre>\n<p>입출력 예 설명</p>\n{other}");
        assert_eq!(read(&readme, None), "the statement has no example table");
    }

    #[test]
    fn cells_keep_their_spaces_and_take_every_form() {
        assert_eq!(
            under_heading(&[
                &["no", "글(text)", "word", "price", "ratio", "result", "설명"],
                &[
                    "예1",
                    "<code>\"a  &lt;&nbsp;b\"</code>",
                    "x+1",
                    "150,000",
                    "[2]",
                    "True",
                    "so"
                ],
                &["예2", "\"\"", "12", "7", "[0.5,<br>1]", "false", ""],
            ]),
            json!([
                ["text", "word", "price", "ratio"],
                [
                    ["a  < b", "x+1", 150_000, [2.0], true],
                    ["", "12", 7, [0.5, 1.0], false]
                ]
            ])
        );
    }

    #[test]
    fn tables_on_their_side_are_an_example_each() {
        let first = html(&[&["변수명", "값"], &["n", "1"]])
            + "<p>| list | [2] |<br>\n|출력| <code>\"a  b\"</code> |</p>\n";
        let second = html(&[
            &["변수명", "값"],
            &["n", "3"],
            &["list", "[]"],
            &["출력", "\"c\""],
        ]);
        assert_eq!(
            read(&format!("<h3>입출력 예제</h3>\n{first}{second}"), None),
            json!([["n", "list"], [[1, [2], "a  b"], [3, [], "c"]]])
        );
    }

    #[test]
    fn a_markdown_table_keeps_its_stars_and_spaces() {
        let readme = "### 입출력 예\r\n\r\n| s | result |\r\n|---|---|\r\n| \"1*2*3 __a__\" | `[\"a  b\"]` |\r\n| **\"a\\|b\"** | [\"c\"] |\r\n";
        assert_eq!(
            read(readme, None),
            json!([["s"], [["1*2*3 __a__", ["a  b"]], ["a|b", ["c"]]]])
        );
    }

    #[test]
    fn the_sites_known_oddities_go_by_number() {
        let readme = format!(
            "<h5>입출력 예</h5>\n{}",
            html(&[&["n", "result"], &["4", "11"]])
        );
        assert_eq!(read(&readme, Some(12899)), json!([["n"], [[4, "11"]]]));
        assert!(
            read(&readme, Some(451_808))
                .as_str()
                .unwrap()
                .contains("callback")
        );
    }

    #[test]
    fn an_unreadable_table_gets_a_reason() {
        for (rows, reason) in [
            (
                &[&["a", "result"][..], &["[1, 2", "3"]][..],
                "`[1, 2` is not JSON",
            ),
            (
                &[&["a", "result"], &["1", "3"], &["\"x\"", "3"]],
                "row 2 should be an integer",
            ),
            (&[&["a", "result"], &["1"]], "differ in length"),
            (&[&["a", "result"], &["1", ""]], "a cell is empty"),
            (&[&["a", "result"]], "no rows"),
            (&[&["result"], &["1"]], "a column for each parameter"),
        ] {
            let error = under_heading(rows);
            assert!(error.as_str().unwrap().contains(reason), "{error}");
        }
    }
}
