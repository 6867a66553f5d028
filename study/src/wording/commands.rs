//! The short things that commands say as they run, and the form of every error.

use std::path::Path;

use super::layout::{RED, prose};
use crate::text::{UNBREAKABLE_SPACE, printable, unbroken_path};

/// An error with all its causes. Only the first line is wrapped, since the others
/// may be a compiler's.
pub fn error(error: &anyhow::Error) -> String {
    let message = format!("{error:#}").replace('\t', "    ");
    let mut lines = message.trim_end().lines().map(printable);
    let first = prose(&format!(
        "{RED}error:{RED:#} {}",
        lines.next().unwrap_or_default()
    ));
    let rest: String = lines
        .map(|line| line.replace(UNBREAKABLE_SPACE, " ") + "\n")
        .collect();
    first + &rest
}

pub fn cannot_judge(file: &Path) -> String {
    format!("cannot judge {}", unbroken_path(file))
}

pub fn cannot_read(file: &Path) -> String {
    format!("cannot read {}", unbroken_path(file))
}

pub fn cannot_write(file: &Path) -> String {
    format!("cannot write {}", unbroken_path(file))
}

pub fn at_line(number: u64) -> String {
    format!("line {number}")
}

pub fn no_paths() -> &'static str {
    "name a file or a folder to judge"
}

pub fn nothing_judged() -> &'static str {
    "nothing was judged"
}

pub fn not_seconds() -> &'static str {
    "it must be a number of seconds from 0.001 to 3600"
}

pub fn not_svg() -> &'static str {
    "the plot is SVG, so its name must end in .svg"
}

pub fn no_such_folder() -> &'static str {
    "its folder does not exist"
}

pub fn debug_build() -> &'static str {
    "warning: a debug build's times mislead. Use `cargo run --release`.\n"
}

/// What a progress bar counts.
#[derive(Clone, Copy)]
pub enum Activity {
    Calls,
    Files,
    Timing,
}

pub fn activity(activity: Activity) -> &'static str {
    match activity {
        Activity::Calls => "calls",
        Activity::Files => "files",
        Activity::Timing => "timing",
    }
}
