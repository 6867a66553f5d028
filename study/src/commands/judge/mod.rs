//! `study judge`

mod difference;
mod report;
mod summary;

use std::{
    path::PathBuf,
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::Result;

use crate::{
    catalog,
    judge::{self, Interrupted},
    terminal,
};
use summary::{Summary, Verdict};

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name, number or Korean title
    problem: String,
    /// Solutions in .py, .java, .js, .cpp or .rs, written as for the site
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    /// How long one call may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let entry = catalog::find(&args.problem)?;
    let several = args.files.len() > 1 && !args.json;
    let mut status = 0;
    let mut rows = Vec::new();
    for file in &args.files {
        let name = terminal::printable(&file.to_string_lossy());
        let start = Instant::now();
        let judgement = match judge::judge(&entry, file, args.time_limit) {
            Ok(judgement) => judgement,
            Err(error) if error.is::<Interrupted>() => return Ok(ExitCode::from(130)),
            Err(error) => {
                terminal::print_error(&error.context(format!("cannot judge {name}")));
                rows.push(vec![name, "not judged".into()]);
                status = 2;
                continue;
            }
        };

        let summary = Summary::new(file, &judgement, args.time_limit);
        status = status.max(u8::from(summary.verdict != Verdict::Accepted));
        let text = if args.json {
            serde_json::to_string(&summary)? + "\n"
        } else {
            report::render(&entry, &judgement, &summary)? + if several { "\n" } else { "" }
        };
        if !show(&text)? {
            return Ok(status.into());
        }
        rows.push(vec![
            name,
            summary.verdict.to_string(),
            report::count(summary.cases),
            summary
                .slowest_ns
                .map(terminal::duration)
                .unwrap_or_default(),
            format!("{:.1} s", start.elapsed().as_secs_f64()),
        ]);
    }
    if several {
        show(&terminal::table(
            &["file", "verdict", ">cases", ">slowest call", ">judged in"],
            rows,
        ))?;
    }
    Ok(status.into())
}

/// False if the reader has gone, which must not turn a rejection into status 0.
fn show(text: &str) -> Result<bool> {
    match terminal::print(text) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(false),
        printed => Ok(printed.map(|()| true)?),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("it must be a number of seconds from 0.001 to 3600"),
    }
}
