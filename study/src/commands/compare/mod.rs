//! `study compare`

mod field;
mod labels;
mod plot;
mod sentences;
mod tables;

use std::{fs, io::ErrorKind, path::PathBuf, process::ExitCode, sync::Arc};

use anyhow::{Context, Result, bail};
use serde::Serialize;

use super::judging::Limits;
use crate::{
    judge::Scope,
    problem::Entry,
    selection::{Selection, Targets, describe_skipped},
    terminal,
    timing::Ranking,
};
use field::{Field, Untimed};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    targets: Targets,
    /// Judge the files on the examples only
    #[arg(long)]
    quick: bool,
    /// Print the figures as JSON instead of tables
    #[arg(long)]
    json: bool,
    /// Also draw the figures
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Serialize)]
struct Comparison<'a> {
    problem: &'a str,
    workloads: &'a [Ranking],
    rejected: &'a [Untimed],
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (entry, files) = one_problem(args.targets.select()?)?;
    if cfg!(debug_assertions) && !entry.approaches.is_empty() {
        terminal::warn("warning: a debug build's times mislead. Use `cargo run --release`.\n");
    }
    let scope = if args.quick {
        Scope::Examples
    } else {
        Scope::All
    };
    let field = Field::measure(&entry, &files, &scope, &args.limits)?;

    let text = if args.json {
        let comparison = Comparison {
            problem: &entry.name,
            workloads: &field.rankings,
            rejected: &field.untimed,
        };
        serde_json::to_string(&comparison)? + "\n"
    } else {
        let name = terminal::printable(&entry.name);
        let tables = (!field.rankings.is_empty()).then(|| tables::render(&name, &field.rankings));
        tables
            .into_iter()
            .chain(sentences::render(&field))
            .collect::<Vec<_>>()
            .join("\n")
    };
    // Neither output is lost because the other could not be written.
    let printed = terminal::print(&text);
    if let Some(path) = args.plot.as_ref().filter(|_| !field.rankings.is_empty()) {
        let svg = plot::draw(&entry.name, &field.rankings)?;
        fs::write(path, svg).with_context(|| format!("cannot write {}", terminal::path(path)))?;
    }
    match printed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(field
            .untimed
            .iter()
            .map(Untimed::status)
            .max()
            .unwrap_or_default()
            .into()),
    }
}

/// The problem and its files. Without any, its approaches are compared.
fn one_problem(selection: Selection) -> Result<(Arc<Entry>, Vec<PathBuf>)> {
    terminal::warn(&describe_skipped(&selection.skipped));
    let (mut entries, mut files) = (Vec::from_iter(selection.problem), Vec::new());
    for solution in selection.solutions {
        entries.push(
            solution
                .entry
                .with_context(|| format!("cannot judge {}", terminal::path(&solution.file)))?,
        );
        files.push(solution.file);
    }
    // Each member of a group has the README, and one of them the generator.
    let entry = entries
        .iter()
        .find(|entry| entry.inputs.has_workloads())
        .or(entries.first());
    let entry = entry
        .filter(|entry| !files.is_empty() || !(selection.has_paths || entry.approaches.is_empty()));
    let entry = entry.context("there is no file to compare")?;
    if let Some(other) = entries.iter().find(|other| other.name != entry.name) {
        let (one, other) = (&entry.name, &other.name);
        bail!(
            "the files solve different problems, such as {one} and {other}. Name one, or its folder with --problem-dir"
        );
    }
    Ok((Arc::clone(entry), files))
}

/// Refuses before the measuring what could only fail or mislead after it.
fn svg_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    if !path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
    {
        return Err("the plot is SVG, so its name must end in .svg");
    }
    if !path.with_file_name(".").is_dir() {
        return Err("its folder does not exist");
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use crate::timing::{Ranking, Timing};

    /// Contestants `a`, `b` and `c` with these times, which must be in order.
    pub fn ranking(size: usize, times: [f64; 3]) -> Ranking {
        let timing = |(who, name): (usize, &str)| Timing {
            who,
            approach: name.into(),
            label: name.into(),
            complexity: "O(n)",
            ns_per_call: times[who],
            spread: 0.05,
            allocations: Some(1.5),
            samples: 41,
        };
        Ranking {
            name: "random",
            size,
            inputs: 5,
            results: ["a", "b", "c"]
                .into_iter()
                .enumerate()
                .map(timing)
                .collect(),
        }
    }
}
