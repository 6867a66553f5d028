//! One module for each command. A command reads its arguments, has the work done
//! elsewhere, and prints what `wording` makes of the result.

mod cli;
mod compare;
mod completions;
mod consent;
mod explain;
mod hint;
mod judge;
mod judging;
mod list;
mod new;
mod show;
mod solve;
mod standard_input;

use std::process::ExitCode;

use anyhow::Result;

use cli::{Cli, Command};

pub fn run() -> Result<ExitCode> {
    match Cli::read()?.command {
        Command::Compare(args) => return compare::run(&args),
        Command::Judge(args) => return judge::run(&args),
        Command::List(args) => list::run(&args)?,
        Command::Hint(args) => hint::run(&args)?,
        Command::Show(args) => show::run(&args)?,
        Command::Solve(args) => solve::run(&args)?,
        Command::Explain(args) => explain::run(&args)?,
        Command::New(args) => new::run(&args)?,
        Command::Completions { shell } => completions::run(shell)?,
    }
    Ok(ExitCode::SUCCESS)
}
