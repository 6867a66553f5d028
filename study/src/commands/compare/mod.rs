//! `study compare`. The method is described in `docs/benchmarks.md`.

mod measure;
mod plot;
mod tables;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;

use crate::{catalog, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name, number or Korean title
    problem: String,
    /// Print the figures as JSON instead of tables
    #[arg(long)]
    json: bool,
    /// Also draw the figures
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<PathBuf>,
}

#[derive(Serialize)]
struct Comparison {
    problem: String,
    workloads: Vec<Ranking>,
}

/// The timings on one workload, fastest first.
#[derive(Serialize)]
struct Ranking {
    name: &'static str,
    size: usize,
    #[serde(skip)]
    inputs: usize,
    results: Vec<Timing>,
}

#[derive(Serialize)]
struct Timing {
    approach: &'static str,
    #[serde(skip)]
    complexity: &'static str,
    /// The median of the rounds.
    ns_per_call: f64,
    /// Half the distance between the quartiles, as a share of the median.
    spread: f64,
    allocations: f64,
}

impl Comparison {
    /// The rankings of each shape, smallest size first.
    fn shapes(&self) -> impl Iterator<Item = &[Ranking]> {
        self.workloads.chunk_by(|a, b| a.name == b.name)
    }
}

impl Ranking {
    fn time_of(&self, approach: &str) -> f64 {
        let timing = self
            .results
            .iter()
            .find(|timing| timing.approach == approach);
        timing.expect("every approach is timed").ns_per_call
    }
}

pub fn run(args: &Args) -> Result<()> {
    let entry = catalog::find(&args.problem)?;
    if cfg!(debug_assertions) {
        terminal::warn("warning: a debug build's times mislead. Use `cargo run --release`.\n");
    }
    let comparison = Comparison {
        problem: entry.name.clone(),
        workloads: measure::rank(&entry)?,
    };
    // Neither output is lost because the other could not be written.
    let printed = terminal::print(&if args.json {
        serde_json::to_string(&comparison)? + "\n"
    } else {
        tables::render(&comparison)
    });
    if let Some(path) = &args.plot {
        fs::write(path, plot::draw(&comparison)?).with_context(|| {
            format!(
                "cannot write {}",
                terminal::printable(&path.to_string_lossy())
            )
        })?;
    }
    Ok(printed?)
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

/// A count as a float. Counts here are far below 2⁵³, so nothing is lost.
#[expect(clippy::cast_precision_loss)]
fn real(count: usize) -> f64 {
    count as f64
}
