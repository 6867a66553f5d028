//! `study completions`: a script with which a shell completes commands, flags
//! and the names of problems.

use anyhow::Result;
use clap::{CommandFactory, builder::PossibleValuesParser};

use super::cli::Cli;
use crate::{catalog, terminal};

pub fn run(shell: clap_complete::Shell) -> Result<()> {
    let names = PossibleValuesParser::new(catalog::all().map(|problem| problem.task.english_name));
    let mut command = Cli::command().mut_subcommands(|subcommand| {
        subcommand.mut_args(|arg| match arg.get_id().as_str() {
            "problem" => arg.value_parser(names.clone()),
            _ => arg,
        })
    });
    // Writing straight to a closed pipe would panic inside `generate`.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "study", &mut script);
    Ok(terminal::print(&String::from_utf8(script)?)?)
}
