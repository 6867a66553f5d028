//! `study judge`

mod coverage;
mod difference;
mod overview;
mod report;
mod summary;

use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::judging::{self, Limits};
use crate::{
    judge::{Judge, Scope},
    problem::{Entry, arguments},
    runner::{self, Interrupted},
    selection::{Solution, Targets},
    terminal,
};
use overview::Overview;
use summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    targets: Targets,
    /// Run only this input, and show all about the call. Can be repeated
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        conflicts_with = "quick"
    )]
    input: Vec<String>,
    /// Run only the examples
    #[arg(long)]
    quick: bool,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
}

/// What is printed for each file.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Json,
    Report,
    /// One line, and only if it is not accepted.
    Line,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let selection = args.targets.select()?;
    ensure!(selection.has_paths, "name a file or a folder to judge");
    let form = match (args.json, selection.has_folders && args.input.is_empty()) {
        (true, _) => Form::Json,
        (_, true) => Form::Line,
        _ => Form::Report,
    };
    let count = selection.solutions.len();
    let mut overview = Overview::new(selection.skipped, selection.has_folders);

    let work = |judge: &Judge, Solution { file, entry }| {
        let judged = entry.and_then(|entry| {
            let judgement = judge.judge(&entry, &file, &scope(args, &entry)?)?;
            let summary = Summary::new(&file, &entry, &judgement);
            let text = match form {
                Form::Json => serde_json::to_string(&summary)? + "\n",
                Form::Report => {
                    report::render(&entry, &judgement, &summary)?
                        + if count > 1 { "\n" } else { "" }
                }
                Form::Line => overview::line(&summary),
            };
            Ok((summary, text))
        });
        (file, judged)
    };
    let (mut handled, mut printed) = (0, Ok(()));
    judging::side_by_side(
        &args.limits,
        &args.limits.workshop(),
        selection.solutions,
        work,
        |(file, judged)| {
            match judged {
                Ok((summary, text)) => {
                    overview.add(&summary);
                    printed = terminal::print(&text).map_err(anyhow::Error::from);
                }
                Err(error) if error.is::<Interrupted>() => printed = Err(error),
                Err(error) => overview.add_unjudged(&file, error),
            }
            handled += 1;
            if printed.is_err() {
                runner::interrupt();
            }
            printed.is_ok()
        },
    );

    let printed = printed.and_then(|()| Ok(overview.print(form)?));
    match printed {
        // A reader that has gone must not turn a rejection into status 0.
        Err(error) if terminal::is_closed_pipe(&error) => Ok(if handled < count {
            2
        } else {
            overview.status()
        }
        .into()),
        printed => printed.map(|()| overview.status().into()),
    }
}

fn scope(args: &Args, entry: &Entry) -> Result<Scope> {
    if args.input.is_empty() {
        return Ok(if args.quick {
            Scope::Examples
        } else {
            Scope::All
        });
    }
    let inputs = args
        .input
        .iter()
        .map(|text| arguments::from_text(text, &entry.parameters));
    Ok(Scope::Given(inputs.collect::<Result<Vec<_>>>()?.concat()))
}
