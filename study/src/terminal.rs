//! What all output shares: its width, tables, colour and progress bars.

use std::{
    io::{self, Write},
    path::Path,
};

use clap::builder::styling::{AnsiColor, Style};
use comfy_table::{CellAlignment, ContentArrangement, Table, presets};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const WIDTH: u16 = 80;

pub const BOLD: Style = Style::new().bold();
pub const RED: Style = AnsiColor::Red.on_default().bold();

/// Writes to standard output, in colour only where colour is wanted.
pub fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes to standard error. If even that fails, there is nowhere to say so.
pub fn warn(text: &str) {
    let _ = anstream::stderr().write_all(text.as_bytes());
}

pub fn print_error(error: &anyhow::Error) {
    let message = escaped(&format!("{error:#}"));
    warn(&prose(&format!(
        "{RED}error:{RED:#} {}",
        message.trim_end()
    )));
}

/// Wraps text at spaces and ends it with a new line.
pub fn prose(text: &str) -> String {
    let options = textwrap::Options::new(WIDTH.into())
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options) + "\n"
}

/// The start of a user's text, in backticks and safe to print.
pub fn quoted(text: &str) -> String {
    format!("`{}`", printable(&clipped(text, 40)))
}

/// The first `length` characters, with `…` if there are more.
pub fn clipped(text: &str, length: usize) -> String {
    let mut characters = text.chars();
    let start: String = characters.by_ref().take(length).collect();
    start + characters.next().map_or("", |_| "…")
}

/// Escapes the control characters and the invisible ones in one line of text.
pub fn printable(line: &str) -> String {
    let mut printable = String::new();
    for character in line.chars() {
        if character.is_control() || is_invisible(character) {
            printable.extend(character.escape_debug());
        } else {
            printable.push(character);
        }
    }
    printable
}

/// As [`printable`], for a program's output: it keeps tabs and line ends, and
/// escapes the unusual spaces, which a compiler may be complaining of.
pub fn escaped(output: &str) -> String {
    let escape = |character: char| match character {
        '\t' | '\n' | ' ' => character.to_string(),
        _ if character.is_whitespace() => character.escape_debug().to_string(),
        _ => printable(&character.to_string()),
    };
    output.replace("\r\n", "\n").chars().map(escape).collect()
}

/// Such as a zero-width space. Rust escapes what it cannot print; after a
/// letter, that leaves out combining accents.
fn is_invisible(character: char) -> bool {
    !character.is_ascii()
        && !character.is_whitespace()
        && format!("a{character}").escape_debug().count() > 2
}

pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// With a comma after the thousands.
pub fn count(count: usize) -> String {
    indicatif::HumanCount(count as u64).to_string()
}

/// A count with its noun, which gets an `s` unless the count is 1.
pub fn counted(number: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        count(number),
        if number == 1 { "" } else { "s" }
    )
}

/// Lays out rows under headings. A heading that starts with `>` aligns its
/// column to the right.
pub fn table(headings: &[&str], rows: Vec<Vec<String>>) -> String {
    let mut table = Table::new();
    table
        .load_style(presets::NOTHING)
        .set_content_arrangement(ContentArrangement::Dynamic)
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

/// Progress on standard error, drawn only on a terminal: a bar if the number of
/// steps is known, and otherwise a count.
pub fn progress(steps: Option<usize>, message: &str) -> ProgressBar {
    let template = match steps {
        Some(_) => "{bar:24} {pos}/{len} {wide_msg}",
        None => "{spinner} {elapsed} {human_pos} {wide_msg}",
    };
    let bar = ProgressBar::new(steps.unwrap_or_default() as u64)
        .with_style(ProgressStyle::with_template(template).expect("a valid template"))
        .with_message(message.to_owned())
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}

/// Nanoseconds, to three digits in the nearest unit.
pub fn duration(ns: f64) -> String {
    let (value, unit) = match ns {
        ..999.5 => (ns, "ns"),
        ..999.5e3 => (ns / 1e3, "µs"),
        ..999.5e6 => (ns / 1e6, "ms"),
        _ => (ns / 1e9, "s"),
    };
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$} {unit}")
}
