//! Turning a statement's example tables into typed examples.
//!
//! A table has a column for each parameter and then one for the answer. Nothing
//! declares their types, so each column's type is that of its cells.

use serde_json::Value;

use super::{
    cell,
    markdown_table::Table,
    site::{self, Unjudgeable},
    statement::Statement,
};
use crate::values::{Parameter, Type, WrongType, answer};

// Headings, in lower case, of the columns that hold no argument.
const LABELS: &[&str] = &["", "no", "no.", "#", "case", "예", "예제", "번호"];
const ANSWERS: &[&str] = &["result", "return", "answer", "expected", "output", "결과"];
const EXPLANATIONS: &[&str] = &["설명", "비고", "working", "explanation"];
/// A heading such as `note` could also name the answer itself. So these count as
/// explanations only after a column that is headed as the answer.
const REMARKS: &[&str] = &["note", "notes", "comment", "remark", "why", "메모"];

pub struct Examples {
    pub parameters: Vec<Parameter>,
    pub answer: Type,
    pub rows: Vec<Example>,
    pub odd_cell: Option<OddCell>,
    /// How many other tables may hold examples too.
    pub unread_tables: usize,
}

pub struct Example {
    pub arguments: Vec<Value>,
    pub answer: Value,
}

/// A cell that is not JSON in a column that looks like numbers. Because of it, the
/// whole column is read as strings.
///
/// `x+1` above `12` really is a column of strings, and `3 (1+2)` above `4` is
/// not. Nothing in the table tells the two apart, so a file that fails on such a
/// table is not blamed for it.
#[derive(Clone, Debug)]
pub struct OddCell {
    pub column: String,
    pub cell: String,
}

#[derive(Clone, Debug)]
pub enum TableError {
    Unjudgeable(Unjudgeable),
    NoTable,
    NoRows,
    TooFewColumns,
    UnevenRows,
    DifferentParameters,
    EmptyCell {
        column: String,
    },
    NotJson {
        column: String,
        cell: String,
    },
    OverlongInteger {
        column: String,
        integer: String,
    },
    WrongType {
        column: String,
        row: usize,
        wrong: Box<WrongType>,
    },
}

impl Examples {
    /// `number` is the problem's number on the site.
    pub fn of(statement: &Statement, number: Option<u32>) -> Result<Self, TableError> {
        if let Some(reason) = number.and_then(site::why_unjudgeable) {
            return Err(TableError::Unjudgeable(reason));
        }
        let (table, unread_tables) = joined(statement)?;
        let mut columns = columns(&table)?;
        drop_labels_and_explanations(&mut columns);
        let Some((last, arguments @ [_, ..])) = columns.split_last() else {
            return Err(TableError::TooFewColumns);
        };

        let mut parameters = Vec::new();
        let mut rows = vec![Vec::new(); last.cells.len()];
        for column in arguments {
            let (kind, values) = column.read()?;
            parameters.push(Parameter::new(column.name(), kind));
            for (row, value) in rows.iter_mut().zip(values) {
                row.push(value);
            }
        }
        let (answer, answers) =
            if number.is_some_and(site::answers_with_unquoted_digits) && last.is_bare() {
                last.as_strings()
            } else {
                last.read()?
            };
        let example = |(arguments, answer)| Example { arguments, answer };
        Ok(Self {
            parameters,
            answer,
            rows: rows.into_iter().zip(answers).map(example).collect(),
            odd_cell: columns.iter().find_map(Column::odd_cell),
            unread_tables,
        })
    }
}

/// The example tables as one, and how many tables that leaves out.
fn joined(statement: &Statement) -> Result<(Table, usize), TableError> {
    let first = statement.tables.first().ok_or(TableError::NoTable)?;
    let is_on_its_side = lies_on_its_side(first);
    let is_like_first = |table: &&Table| {
        if is_on_its_side {
            lies_on_its_side(table)
        } else {
            table.first() == first.first()
        }
    };
    let (alike, unlike): (Vec<_>, Vec<_>) = statement.tables.iter().partition(is_like_first);
    let unread = unlike.len() + statement.later_tables.iter().filter(is_like_first).count();

    if !is_on_its_side {
        let more_rows = alike[1..].iter().flat_map(|table| table.iter().skip(1));
        return Ok((first.iter().chain(more_rows).cloned().collect(), unread));
    }
    let column = |table: &Table, index: usize| -> Vec<String> {
        table[1..]
            .iter()
            .filter_map(|row| row.get(index).cloned())
            .collect()
    };
    let mut upright = vec![column(first, 0)];
    for table in alike {
        if column(table, 0) != upright[0] {
            return Err(TableError::DifferentParameters);
        }
        upright.push(column(table, 1));
    }
    Ok((upright, unread))
}

/// Whether the table lies on its side: it is one example, with a row for each name and
/// its value (`값`).
fn lies_on_its_side(table: &Table) -> bool {
    table
        .first()
        .is_some_and(|headings| headings.len() == 2 && headings[1] == "값")
}

fn columns(table: &Table) -> Result<Vec<Column>, TableError> {
    let is_filled = |row: &&Vec<String>| row.iter().any(|cell| !cell.is_empty());
    let filled: Vec<_> = table.iter().filter(is_filled).collect();
    let Some((headings, rows @ [_, ..])) = filled.split_first() else {
        return Err(TableError::NoRows);
    };
    if rows.iter().any(|row| row.len() != headings.len()) {
        return Err(TableError::UnevenRows);
    }
    let column = |(index, heading): (usize, &String)| Column {
        heading: heading.clone(),
        cells: rows.iter().map(|row| row[index].clone()).collect(),
    };
    Ok(headings.iter().enumerate().map(column).collect())
}

fn drop_labels_and_explanations(columns: &mut Vec<Column>) {
    if columns.len() > 2 && columns[0].is_headed(LABELS) {
        columns.remove(0);
    }
    let follows_answer = matches!(&columns[..], [_, .., before, _] if before.is_headed(ANSWERS));
    columns
        .pop_if(|last| last.is_headed(EXPLANATIONS) || (follows_answer && last.is_headed(REMARKS)));
}

struct Column {
    heading: String,
    cells: Vec<String>,
}

impl Column {
    fn is_headed(&self, headings: &[&str]) -> bool {
        headings.contains(&self.heading.to_lowercase().as_str())
    }

    /// `캐시크기(cacheSize)` is `cacheSize`.
    fn name(&self) -> String {
        let inside = self
            .heading
            .strip_suffix(')')
            .and_then(|heading| heading.rsplit_once('('));
        inside
            .map_or(&*self.heading, |(_, name)| name)
            .trim()
            .to_owned()
    }

    /// Whether no cell has quotes or brackets.
    fn is_bare(&self) -> bool {
        !self.cells.iter().any(|text| cell::is_delimited(text))
    }

    /// Reads the cells as JSON. If one is not JSON and none has quotes or brackets, the
    /// whole column is read as strings.
    fn read(&self) -> Result<(Type, Vec<Value>), TableError> {
        let column = self.heading.clone();
        if self.cells.iter().any(String::is_empty) {
            return Err(TableError::EmptyCell { column });
        }
        let mut values = Vec::new();
        for text in &self.cells {
            match cell::value(text) {
                Some(value) => values.push(value),
                None if self.is_bare() => return Ok(self.as_strings()),
                None => {
                    return Err(TableError::NotJson {
                        column,
                        cell: text.clone(),
                    });
                }
            }
        }
        for text in &self.cells {
            if let Some(integer) = answer::overlong_integer(&cell::as_json(text)) {
                return Err(TableError::OverlongInteger {
                    column,
                    integer: integer.into(),
                });
            }
        }

        let mut kind = Type::Unknown;
        for value in &values {
            kind.learn(value);
            kind.widen(value);
        }
        for (row, value) in (1..).zip(&mut values) {
            if let Err(wrong) = kind.fit(value) {
                return Err(TableError::WrongType {
                    column,
                    row,
                    wrong: wrong.into(),
                });
            }
        }
        Ok((kind, values))
    }

    fn as_strings(&self) -> (Type, Vec<Value>) {
        (
            Type::Text,
            self.cells.iter().map(|text| text.as_str().into()).collect(),
        )
    }

    fn odd_cell(&self) -> Option<OddCell> {
        let (json, odd): (Vec<_>, Vec<_>) = self
            .cells
            .iter()
            .partition(|text| cell::value(text).is_some());
        let text = odd
            .into_iter()
            .find(|text| !json.is_empty() || cell::is_annotated_number(text))?;
        Some(OddCell {
            column: self.heading.clone(),
            cell: text.clone(),
        })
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
        match Examples::of(&Statement::parse(readme).unwrap(), number) {
            Ok(examples) => {
                let row = |Example { arguments, answer }| [arguments, vec![answer]].concat();
                let rows: Vec<_> = examples.rows.into_iter().map(row).collect();
                json!([crate::values::names(&examples.parameters), rows])
            }
            Err(error) => error.to_string().into(),
        }
    }

    fn under_heading(rows: &[&[&str]]) -> Value {
        read(&format!("<h5>입출력 예</h5>\n{}", html(rows)), None)
    }

    #[test]
    fn the_table_is_the_one_under_the_examples_heading() {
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
    fn every_table_with_the_same_columns_is_read_and_the_others_are_counted() {
        let table = |headings, row| format!("| {headings} |\n|-|-|\n| {row} |\n\n");
        let readme = [
            "## Examples\n\n",
            &table("n | result", "1 | \u{2212}1"),
            "### Edge cases\n\n",
            &table("n | result", "2 | -2"),
            &table("step | sum", "3 | -3"),
            "## Notes\n\n",
            &table("n | result", "4 | -4"),
            &table("day | done", "5 | -5"),
        ]
        .concat();
        assert_eq!(read(&readme, None), json!([["n"], [[1, -1], [2, -2]]]));
        let examples = Examples::of(&Statement::parse(&readme).unwrap(), None).unwrap();
        assert_eq!(examples.unread_tables, 2);
    }

    #[test]
    fn a_page_pasted_as_plain_text_has_tabs() {
        let page = "문제 설명\na\tb\n0\t0\n[입출력 예]\nno\ts\tresult\t\n예1\t\"*a*  [b](c)\"\t[1, 2]\n\n\
                    예2\t\"<b>\"\t[3]\n입출력 예 설명\ns\tresult\n\"x\"\t[4]\n";
        let rows = json!([["*a*  [b](c)", [1, 2]], ["<b>", [3]]]);
        for end in ["\n", "\r\n", "\r"] {
            assert_eq!(read(&page.replace('\n', end), None), json!([["s"], rows]));
        }
    }

    #[test]
    fn examples_may_be_lines_of_input_and_output() {
        let expected = json!([["input1", "input2"], [[["a*b*"], 1, "x"], [[], 2, "y"]]]);
        for readme in [
            "입출력 예제\n입력: [\"a*b*\"], 1\n출력: \"x\"\n\n입력 : [], 2\n출력 : \"y\"\n해설 보러가기",
            "<h3>입출력 예제</h3>\n\n<p>입력: [\"a*b*\"], 1<br>\n출력: \"x\"</p>\n\n<p>입력: [], 2<br>\n출력: \"y\"</p>",
        ] {
            assert_eq!(read(readme, None), expected, "{readme}");
        }
        let for_standard_input = "입출력 예\n입력: 5 3\n출력: 8";
        assert_eq!(
            read(for_standard_input, None),
            "the statement has no example table"
        );
    }

    #[test]
    fn a_note_is_the_answer_unless_it_follows_the_answer() {
        let with = |second| under_heading(&[&["n", second, "note"], &["1", "2", "do"]]);
        assert_eq!(with("result"), json!([["n"], [[1, 2]]]));
        assert_eq!(with("key"), json!([["n", "key"], [[1, 2, "do"]]]));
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
            (
                &[&["a", "result"], &["21", "[51090942171709440000]"]],
                "`51090942171709440000` does not fit in 64 bits",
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
