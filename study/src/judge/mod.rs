//! Running a learner's file on a problem's cases. See `docs/judge.md`.
//!
//! Each module uses only those after it: `search` (with `findings` and
//! `sample`), `batches`, `driver`, `program` (with `language`), and `process`
//! (with `capture`).

mod batches;
mod capture;
mod driver;
mod findings;
mod language;
mod process;
mod program;
mod sample;
mod search;
#[cfg(test)]
mod tests;

use std::{path::Path, time::Duration};

use anyhow::Result;

use crate::{entry::Entry, terminal};
use driver::Driver;
use program::Program;

pub use driver::Outcome;
pub use findings::{Failure, Findings};
pub use process::Interrupted;

pub enum Judgement<'a> {
    /// With the toolchain's message.
    NotCompiled(String),
    /// The file's top-level code failed, before any call.
    NotLoaded {
        outcome: Outcome,
        errors: String,
    },
    Ran(Box<Findings<'a>>),
}

/// An error means that the file could not be judged, not that it is wrong.
pub fn judge<'a>(entry: &'a Entry, file: &Path, time_limit: Duration) -> Result<Judgement<'a>> {
    let program = Program::copy(file)?;
    let progress = terminal::progress(
        None,
        &format!("cases · {}", terminal::printable(&program.name)),
    );
    progress.enable_steady_tick(Duration::from_millis(100));
    if let Err(message) = program.compile()? {
        return Ok(Judgement::NotCompiled(message));
    }

    let mut driver = Driver::start(&program, false)?;
    if driver.load(time_limit)?.is_err() {
        // Once more, this time keeping what it says.
        drop(driver);
        driver = Driver::start(&program, true)?;
        if let Err(outcome) = driver.load(time_limit)? {
            return Ok(not_loaded(outcome, driver.finish()?.errors));
        }
    }
    let findings = search::search(entry, driver, time_limit, progress)?;
    Ok(Judgement::Ran(Box::new(findings)))
}

fn not_loaded(outcome: Outcome, errors: String) -> Judgement<'static> {
    match outcome {
        Outcome::Crash(status) if status.code() == Some(driver::NOT_COMPILED) => {
            Judgement::NotCompiled(errors)
        }
        _ => Judgement::NotLoaded { outcome, errors },
    }
}
