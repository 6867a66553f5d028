//! The examples of a page that was pasted as plain text.
//!
//! A browser copies a table as lines with tabs between the cells. This is read before
//! any Markdown, which would take `*` and `[` in a cell for markup.

use serde_json::value::RawValue;

use super::{blank, heading, markdown_table::Table};

/// Each run of lines that have tabs, under the heading of the examples.
pub fn tables(page: &str) -> Vec<Table> {
    let lines = under_the_heading(page);
    let runs = lines.split(|line| !blank::trim(line).contains('\t'));
    let row = |line: &&str| {
        let cells = line.trim_end_matches(blank::is_blank).split('\t');
        cells
            .map(|cell| blank::trim(cell).replace('\u{a0}', " "))
            .collect()
    };
    runs.filter(|run| !run.is_empty())
        .map(|run| run.iter().map(row).collect())
        .collect()
}

/// Examples that are a line `입력: …` and then a line `출력: …` each, as one table.
///
/// `None` unless every input is JSON values, and has its output. Lines such as
/// `입력: 5 3` are of a program that reads standard input.
pub fn labelled_lines(page: &str) -> Option<Table> {
    let mut lines = under_the_heading(page).into_iter();
    let mut table: Table = Vec::new();
    while let Some(line) = lines.next() {
        if let Some(input) = after_label(line, "입력") {
            let arguments = format!("[{input}]");
            let arguments: Vec<&RawValue> = serde_json::from_str(&arguments).ok()?;
            let output = after_label(lines.next()?, "출력")?;
            let cells = arguments.iter().map(|value| value.get()).chain([output]);
            table.push(cells.map(String::from).collect());
        }
    }
    let inputs = (1..table.first()?.len()).map(|number| format!("input{number}"));
    table.insert(0, inputs.chain(["output".into()]).collect());
    Some(table)
}

/// The lines that are not blank, from the examples' heading to their explanation.
fn under_the_heading(page: &str) -> Vec<&str> {
    let lines = page.split(['\n', '\r']);
    lines
        .filter(|line| !blank::trim(line).is_empty())
        .skip_while(|line| !heading::is_of_examples(line))
        .skip(1)
        .take_while(|line| !heading::is_of_explanation(line))
        .collect()
}

fn after_label<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let rest = blank::trim(line).strip_prefix(label)?;
    let value = blank::trim(rest).strip_prefix([':', '：'])?;
    Some(blank::trim(value).trim_matches('`'))
}
