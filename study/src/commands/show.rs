//! `study show`

use std::env;

use anyhow::{Context, Result};
use textwrap::core::display_width;

use crate::{catalog, problem::Entry, runner::language, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name, number, Korean title or URL
    problem: String,
    /// The approaches whose source to show, or a language for the exam solution
    #[arg(value_name = "APPROACH|LANGUAGE")]
    solutions: Vec<String>,
    /// Show the whole lesson
    #[arg(long, conflicts_with = "solutions")]
    lesson: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let entry = catalog::find(&args.problem)?;
    let sources = args.solutions.iter().map(|name| source(&entry, name));
    let sources = sources.collect::<Result<Vec<_>>>()?;
    let text = match sources[..] {
        [] if args.lesson => plain(entry.lesson.lines()),
        [] => statement(&entry),
        [only] => only.to_owned(),
        _ => side_by_side(&sources, columns()).unwrap_or_else(|| sources.join("\n")),
    };
    Ok(terminal::print(&text)?)
}

fn source(entry: &Entry, name: &str) -> Result<&'static str> {
    let named = language::ALL.iter().find(|language| {
        let mut names = language.extensions.iter().chain([&language.name]);
        names.any(|known| known.eq_ignore_ascii_case(name.trim_start_matches("exam.")))
    });
    match (entry.approach(Some(name)), named) {
        (Err(_), Some(language)) => {
            let exam = entry
                .exams
                .iter()
                .find(|exam| exam.0 == language.extension());
            exam.map(|exam| exam.1).with_context(|| {
                format!(
                    "{} has no exam solution in {}.\n{}",
                    entry.name,
                    language.name,
                    offers(entry)
                )
            })
        }
        (approach, _) => Ok(approach?.source),
    }
}

fn statement(entry: &Entry) -> String {
    let lines = entry
        .lesson
        .lines()
        .take_while(|&line| line != "## Approaches");
    let name = &entry.name;
    let help = format!(
        "{}\nRead one with `study show {name} NAME`, or all about them with `study show {name} --lesson`.",
        offers(entry)
    );
    plain(lines) + &terminal::prose(&help)
}

fn offers(entry: &Entry) -> String {
    let approaches: Vec<_> = entry
        .approaches
        .iter()
        .map(|approach| approach.name)
        .collect();
    let has_exam = |language: &&language::Language| {
        entry
            .exams
            .iter()
            .any(|exam| exam.0 == language.extension())
    };
    let exams: Vec<_> = language::ALL
        .iter()
        .filter(has_exam)
        .map(|language| language.name.to_lowercase())
        .collect();
    let mut offers = format!("Approaches: {}.", approaches.join(", "));
    if !exams.is_empty() {
        offers.extend(["\nExam solutions: ", &exams.join(", "), "."]);
    }
    offers
}

/// Markdown, less what only a browser has a use for.
fn plain<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let is_markup = |line: &&str| {
        ["```", "<!--", "!["]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let text: String = lines
        .filter(|line| !is_markup(line))
        .map(|line| without_links(line) + "\n")
        .collect();
    text.replace("\n\n\n", "\n\n")
}

/// `[text](file)` becomes `text`, since an installed `study` has no files.
fn without_links(line: &str) -> String {
    let unlinked = || {
        let (before, after) = line.split_once("](")?;
        let ((start, text), (target, rest)) = (before.rsplit_once('[')?, after.split_once(')')?);
        (!target.contains("://")).then(|| format!("{start}{text}{}", without_links(rest)))
    };
    unlinked().unwrap_or_else(|| line.to_owned())
}

fn columns() -> usize {
    let measured =
        || terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| width.0.into());
    env::var("COLUMNS")
        .ok()
        .and_then(|text| text.parse().ok())
        .or_else(measured)
        .unwrap_or_default()
}

/// `None` if they do not fit.
fn side_by_side(sources: &[&str], columns: usize) -> Option<String> {
    let sources: Vec<Vec<_>> = sources
        .iter()
        .map(|source| source.lines().collect())
        .collect();
    let widths: Vec<_> = sources
        .iter()
        .map(|lines| {
            lines
                .iter()
                .map(|line| display_width(line))
                .max()
                .unwrap_or_default()
        })
        .collect();
    let mut text = String::new();
    for row in 0..sources.iter().map(Vec::len).max()? {
        let cell = |(lines, width): (&Vec<&str>, &usize)| {
            let line = lines.get(row).copied().unwrap_or_default();
            line.to_owned() + &" ".repeat(width - display_width(line))
        };
        let line = sources
            .iter()
            .zip(&widths)
            .map(cell)
            .collect::<Vec<_>>()
            .join(" │ ");
        (display_width(&line) <= columns).then_some(())?;
        text.extend([line.trim_end(), "\n"]);
    }
    Some(text)
}
