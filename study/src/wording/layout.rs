//! Paragraphs, tables and colours.
//!
//! Output is 80 columns wide on any terminal, so that it can be pasted anywhere.
//! A path is never broken across lines, so that it can be copied.

use clap::builder::styling::{AnsiColor, Style};
use comfy_table::{CellAlignment, ContentArrangement, Table, presets};
use textwrap::core::display_width;

use crate::text::{self, UNBREAKABLE_SPACE};

const WIDTH: u16 = 80;
/// Lines shown from each end of a program's output.
const KEPT_LINES: usize = 12;

pub const BOLD: Style = Style::new().bold();
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default().bold();

/// Wraps text at spaces and ends it with a new line.
pub fn prose(text: &str) -> String {
    wrapped(text, "", "")
}

/// One item of a list.
pub fn bullet(text: &str) -> String {
    item("- ", text)
}

/// One item of a list, after a marker such as `1. `.
pub fn item(marker: &str, text: &str) -> String {
    wrapped(text, marker, &" ".repeat(marker.len()))
}

fn wrapped(text: &str, first_indent: &str, later_indent: &str) -> String {
    let options = textwrap::Options::new(WIDTH.into())
        .initial_indent(first_indent)
        .subsequent_indent(later_indent)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&with_whole_commands(text), options).replace(UNBREAKABLE_SPACE, " ") + "\n"
}

/// Keeps each command in backticks on one line, so that it can be copied.
fn with_whole_commands(text: &str) -> String {
    let mut parts: Vec<String> = text.split('`').map(String::from).collect();
    for quoted in parts.iter_mut().skip(1).step_by(2) {
        let program = quoted.split(' ').next().unwrap_or_default();
        if ["study", "winget", "brew", "sudo", "xcode-select"].contains(&program) {
            *quoted = quoted.replace(' ', &UNBREAKABLE_SPACE.to_string());
        }
    }
    parts.join("`")
}

/// A program's output in whole lines, without its middle if it is long.
pub fn output(text: &str) -> String {
    text::both_ends(text, KEPT_LINES)
        .lines()
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// Lays out rows under headings, and wraps the cells that are too wide. A heading
/// that starts with `>` aligns its column to the right.
pub fn table(headings: &[&str], rows: Vec<Vec<String>>) -> String {
    arranged(ContentArrangement::Dynamic, headings, rows)
}

/// As [`table`], but as wide as its cells are.
pub fn unwrapped_table(headings: &[&str], rows: Vec<Vec<String>>) -> String {
    arranged(ContentArrangement::Disabled, headings, rows)
}

pub fn fits(text: &str) -> bool {
    text.lines().all(|line| display_width(line) <= WIDTH.into())
}

fn arranged(arrangement: ContentArrangement, headings: &[&str], rows: Vec<Vec<String>>) -> String {
    let (headings, rows) = without_empty_columns(headings, rows);
    let mut table = Table::new();
    table
        .load_style(presets::NOTHING)
        .set_content_arrangement(arrangement)
        .set_width(WIDTH)
        .set_header(
            headings
                .iter()
                .map(|heading| heading.trim_start_matches('>')),
        )
        .add_rows(rows);
    for (index, (column, heading)) in table.column_iter_mut().zip(headings).enumerate() {
        column.set_padding((if index == 0 { 0 } else { 2 }, 0));
        if heading.starts_with('>') {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt() + "\n"
}

/// A row may be shorter than the headings.
pub fn without_empty_columns<'a>(
    headings: &[&'a str],
    mut rows: Vec<Vec<String>>,
) -> (Vec<&'a str>, Vec<Vec<String>>) {
    let mut headings = headings.to_vec();
    for row in &mut rows {
        row.resize(headings.len(), String::new());
    }
    for column in (0..headings.len()).rev() {
        if rows.iter().all(|row| row[column].is_empty()) {
            headings.remove(column);
            for row in &mut rows {
                row.remove(column);
            }
        }
    }
    (headings, rows)
}

/// Texts next to one another, or `None` if they do not fit in `width`.
pub fn in_columns(texts: &[&str], width: usize) -> Option<String> {
    let height = texts.iter().map(|text| text.lines().count()).max()?;
    let rule = vec!["│"; height].join("\n");
    let cells = texts
        .iter()
        .flat_map(|text| [rule.clone(), text.trim_end().replace('\r', "")]);
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_row(cells.skip(1));
    for column in table.column_iter_mut() {
        column.set_padding((0, 1));
    }
    let text = table.trim_fmt() + "\n";
    let fits = text.lines().all(|line| display_width(line) <= width);
    fits.then_some(text)
}
