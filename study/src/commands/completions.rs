//! `study completions`

use anyhow::Result;
use clap::{CommandFactory, builder::PossibleValuesParser};

use crate::{Study, catalog, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// The shell to write the script for
    shell: clap_complete::Shell,
}

pub fn run(args: &Args) -> Result<()> {
    let names = PossibleValuesParser::new(catalog::all().into_iter().map(|entry| entry.name));
    let mut command = Study::command().mut_subcommands(|subcommand| {
        subcommand.mut_args(|arg| match arg.get_id().as_str() {
            "problem" => arg.value_parser(names.clone()),
            _ => arg,
        })
    });
    // Writing straight to a closed pipe would panic inside `generate`.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "study", &mut script);
    Ok(terminal::print(&String::from_utf8(script)?)?)
}
