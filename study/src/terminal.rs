//! Writing to the terminal, or to whatever stands in its place.
//!
//! Colours are dropped and progress is hidden where the output is no terminal,
//! and a closed pipe is an error to return and not a panic.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::wording;

/// Writes to standard output, in colour only where colour is wanted.
pub fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes to standard error. If even that fails, there is nowhere to say so.
pub fn warn(text: &str) {
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Asks a question that needs a yes. Where nobody is at a terminal, the answer is no.
pub fn confirm(question: &str) -> io::Result<bool> {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Ok(false);
    }
    warn(question);
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(wording::commands::is_yes(&answer))
}

pub fn print_error(error: &anyhow::Error) {
    warn(&wording::commands::error(error));
}

/// Progress on standard error, drawn only on a terminal: a bar if the number of
/// steps is known, and otherwise a count.
pub fn progress(steps: Option<usize>, message: &str) -> ProgressBar {
    let template = match steps {
        Some(_) => "{bar:24} {pos}/{len} {wide_msg}",
        None => "{spinner} {elapsed} {human_pos} {wide_msg}",
    };
    let bar = ProgressBar::new(steps.unwrap_or_default() as u64)
        .with_style(ProgressStyle::with_template(template).expect("a valid template"))
        .with_message(message.to_owned())
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}
