//! The `study` command: explain, compare and judge solutions.

mod catalog;
mod commands;
mod judge;
mod lines;
mod parallel;
mod problem;
mod runner;
mod selection;
mod terminal;
mod timing;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::{compare, completions, explain, list, new, show, solve};

/// Explain, compare and judge solutions to coding-test problems
#[derive(Parser)]
#[command(
    version,
    max_term_width = 80,
    after_help = "Example:\n  study explain dart-game '1S2D*3T'"
)]
struct Study {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the problems and their approaches
    #[command(after_help = "Example:\n  study list")]
    List,
    /// Show a problem's statement, lesson or solutions
    #[command(after_help = "Example:\n  study show dart-game stack-scan")]
    Show(show::Args),
    /// Print the answer as one line of JSON
    #[command(after_help = "Example:\n  study solve secret-map '2, [1, 2], [0, 0]'")]
    Solve(solve::Args),
    /// Work the answer out step by step
    #[command(after_help = "Example:\n  study explain dart-game '1S2D*3T'")]
    Explain(explain::Args),
    /// Check approaches or your own files, then rank them by speed
    #[command(after_help = "Example:\n  study compare secret-map --plot map.svg")]
    Compare(compare::Args),
    /// Find the smallest input on which your own solution is wrong
    #[command(after_help = "Example:\n  study judge dart-game mine.py")]
    Judge(commands::judge::Args),
    /// Add a problem crate to the checkout that you are in
    #[command(after_help = "Example:\n  study new two-sum")]
    New(new::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(study completions bash)")]
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let success = |()| ExitCode::SUCCESS;
    let done = match Study::parse().command {
        Command::List => list::run().map(success),
        Command::Show(args) => show::run(&args).map(success),
        Command::Solve(args) => solve::run(&args).map(success),
        Command::Explain(args) => explain::run(&args).map(success),
        Command::Compare(args) => compare::run(&args),
        Command::Judge(args) => commands::judge::run(&args),
        Command::New(args) => new::run(&args).map(success),
        Command::Completions(args) => completions::run(&args).map(success),
    };
    match done {
        Ok(status) => status,
        Err(error) if terminal::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) if error.is::<runner::Interrupted>() => ExitCode::from(130),
        Err(error) => {
            terminal::print_error(&error);
            ExitCode::from(2)
        }
    }
}
