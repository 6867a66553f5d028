//! `study judge`

mod coverage;
mod difference;
mod report;
mod summary;

use std::{io, path::PathBuf, process::ExitCode};

use anyhow::Result;

use super::judging::{self, Limits};
use crate::{
    catalog,
    judge::{Judge, Scope},
    problem::{Entry, arguments},
    runner::{self, Interrupted},
    terminal,
};
use summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name, number, Korean title or URL
    problem: String,
    /// Solutions, written as for the site
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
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

pub fn run(args: &Args) -> Result<ExitCode> {
    let entry = catalog::find(&args.problem)?;
    let several = args.files.len() > 1 && !args.json;
    let (mut status, mut rows, mut stopped) = (0, Vec::new(), Ok(()));
    let work = |judge: &Judge, file: PathBuf| {
        let judged = scope(args, &entry).and_then(|scope| {
            let judgement = judge.judge(&entry, &file, &scope)?;
            let summary = Summary::new(&file, &entry, &judgement);
            let text = if args.json {
                serde_json::to_string(&summary)? + "\n"
            } else {
                report::render(&entry, &judgement, &summary)? + if several { "\n" } else { "" }
            };
            Ok((summary, text))
        });
        (terminal::path(&file), judged)
    };
    judging::side_by_side(
        &args.limits,
        &args.limits.workshop(),
        args.files.clone(),
        work,
        |(name, judged)| {
            match judged {
                Ok((summary, text)) => {
                    status = status.max(u8::from(summary.verdict.is_rejection()));
                    let (cases, mistake) = (
                        terminal::count(summary.cases),
                        summary.mistake.unwrap_or_default(),
                    );
                    rows.push(vec![
                        name,
                        summary.verdict.to_string(),
                        cases,
                        mistake.into(),
                    ]);
                    stopped = terminal::print(&text).map_err(anyhow::Error::from);
                }
                Err(error) if error.is::<Interrupted>() => stopped = Err(error),
                Err(error) => {
                    terminal::print_error(&error.context(format!("cannot judge {name}")));
                    rows.push(vec![name, "not judged".into()]);
                    status = 2;
                }
            }
            if stopped.is_err() {
                runner::interrupt();
            }
            stopped.is_ok()
        },
    );
    let unjudged = rows.len() < args.files.len();
    if several && stopped.is_ok() {
        let table = terminal::table(&["file", "verdict", ">cases", "mistake"], rows);
        stopped = terminal::print(&table).map_err(anyhow::Error::from);
    }
    match stopped {
        // A reader that has gone must not turn a rejection into status 0.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            Ok(if unjudged { 2 } else { status }.into())
        }
        stopped => stopped.map(|()| status.into()),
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
