//! Starting a driver: its command, its environment and its limits.

use std::path::Path;

use anyhow::Result;

use super::{
    checked::{self, Checks},
    process::Process,
    program::Program,
};

const MEMORY_LIMIT: u64 = 1 << 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Answer one call, and keep the prints.
    Capture,
    /// Answer each call, and drop the prints.
    Discard,
    /// As `Discard`, but each call gets the file's globals as they began.
    Fresh,
    /// For timing: make all the calls that were sent together, and reply once, with
    /// their total time.
    Time,
}

pub fn start(
    program: &Program,
    checks: Option<&Checks>,
    mode: Mode,
    folder: &Path,
) -> Result<Process> {
    let language = program.language();
    let line = match (checks, program.seeding) {
        (Some(_), _) => checked::RUN,
        (_, Some(seeding)) => seeding.run.unwrap_or(language.run),
        _ => language.run,
    };
    let mut command = program.toolchain.tools.learners_command(line, folder);
    if let Some(seeding) = program.seeding {
        command.envs(seeding.environment.iter().copied());
    }
    if let Some(checks) = checks {
        command.envs(checks.environment.iter().copied());
    }
    if mode == Mode::Capture {
        command.envs(language.unbuffered.iter().copied());
    }
    let mode_name = match mode {
        Mode::Capture => "capture",
        Mode::Discard => "discard",
        Mode::Fresh => "fresh",
        Mode::Time => "time",
    };
    command
        .env("STUDY_FUNCTION", program.function)
        .env("STUDY_MODE", mode_name);

    let confinement = program.confinement(folder, false);
    let process = Process::spawn(command, confinement.as_ref(), mode == Mode::Capture)?;
    // A sanitizer reserves terabytes that it never uses, and would not start with a limit.
    let is_limited = !language.limits_own_memory && checks.is_none();
    // The process has already started, but no call is sent until this is set.
    process.limit(is_limited.then_some(MEMORY_LIMIT));
    Ok(process)
}
