//! The command line: every command, with its help.

use clap::{Parser, Subcommand};

use super::{compare, explain, judge, list, new, show, solve};

/// Explain, compare and judge solutions to coding-test problems
#[derive(Parser)]
#[command(
    name = "study",
    version,
    max_term_width = 80,
    after_help = "Example:\n  study explain dart-game '1S2D*3T'"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the problems: three in depth, and the classics by technique
    #[command(after_help = "Example:\n  study list")]
    List(list::Args),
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
    Judge(judge::Args),
    /// Add a problem crate to the checkout that you are in
    #[command(after_help = "Example:\n  study new two-sum")]
    New(new::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(study completions bash)")]
    Completions {
        /// The shell to write the script for
        shell: clap_complete::Shell,
    },
}
