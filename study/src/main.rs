//! The `study` command: explain, compare and judge solutions.
//!
//! `docs/architecture.md` is the map. Each module imports only from those that
//! come after it in this list:
//!
//! | module | is for |
//! |---|---|
//! | [`commands`] | reading the arguments, and calling the rest |
//! | [`terminal`] | printing |
//! | [`wording`] | the messages and tables |
//! | [`compare`] | timing and ranking |
//! | [`judge`] | finding the smallest failing input |
//! | [`selection`] | which files to judge, and on which problem |
//! | [`catalog`] | the built-in problems |
//! | [`problem`] | a task's cases, and a lesson |
//! | [`runner`] | building and calling a file, in any language |
//! | [`reading`] | READMEs, tables and pasted text |
//! | [`values`] | the types of arguments, and when answers match |
//! | [`text`], [`parallel`] | cutting and escaping text; threads |

mod catalog;
mod commands;
mod compare;
mod judge;
mod parallel;
mod problem;
mod reading;
mod runner;
mod selection;
mod terminal;
mod text;
mod values;
mod wording;

use std::process::ExitCode;

fn main() -> ExitCode {
    match commands::run() {
        Ok(status) => status,
        Err(error) if terminal::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) if error.is::<runner::Interrupted>() => ExitCode::from(130),
        Err(error) => {
            terminal::print_error(&error);
            ExitCode::from(2)
        }
    }
}
