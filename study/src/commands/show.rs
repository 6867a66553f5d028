//! `study show`

use anyhow::Result;

use crate::{catalog, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name, number or Korean title
    problem: String,
    /// The approach whose source to show
    approach: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let entry = catalog::find(&args.problem)?;
    if let Some(name) = &args.approach {
        return Ok(terminal::print(entry.approach(Some(name))?.source)?);
    }
    let statement = entry
        .lesson
        .lines()
        .take_while(|&line| line != "## Approaches");
    let lines: Vec<_> = statement.filter(|line| !line.starts_with("```")).collect();
    let names: Vec<_> = entry
        .approaches
        .iter()
        .map(|approach| approach.name)
        .collect();
    let approaches = terminal::prose(&format!(
        "Approaches: {}.\nRead one with `study show {} APPROACH`.",
        names.join(", "),
        entry.name
    ));
    Ok(terminal::print(&format!(
        "{}\n{approaches}",
        lines.join("\n")
    ))?)
}
