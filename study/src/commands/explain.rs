//! `study explain`

use anyhow::{Result, ensure};

use crate::{catalog, problem::arguments, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name, number, Korean title or URL
    problem: String,
    /// The arguments, as the site prints them or one by one
    #[arg(required = true, allow_negative_numbers = true)]
    input: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let entry = catalog::find(&args.problem)?;
    let inputs = arguments::from_words(&args.input, &entry.parameters)?;
    let steps = inputs
        .iter()
        .map(|input| (entry.explain)(&input.to_string()));
    let steps = steps.collect::<Result<Vec<_>>>()?;
    ensure!(
        steps.iter().all(|steps| !steps.is_empty()),
        "{} has no explanation yet: give its `Problem` an `explain`. `study solve` prints the answer",
        entry.name
    );
    Ok(terminal::print(&steps.join("\n"))?)
}
