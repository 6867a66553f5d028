//! `study solve`

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{
    catalog,
    lines::Lines,
    problem::{arguments, pasted::Pane},
};

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name, number, Korean title or URL
    problem: String,
    /// The arguments [default: each line of standard input]
    #[arg(allow_negative_numbers = true)]
    input: Vec<String>,
    /// The approach to use [default: the fastest]
    #[arg(long, value_name = "NAME")]
    approach: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let entry = catalog::find(&args.problem)?;
    let solve = &entry.approach(args.approach.as_deref())?.solve;
    let mut out = BufWriter::new(io::stdout().lock());
    if !args.input.is_empty() {
        for input in arguments::from_words(&args.input, &entry.parameters)? {
            writeln!(out, "{}", solve(&input.to_string())?)?;
        }
        return Ok(out.flush()?);
    }

    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build(io::stdin().lock());
    let (mut lines, mut pane) = (Lines::new(decoded), Pane::default());
    for number in 1_u64.. {
        let at_line = || format!("line {number}");
        let Some(line) = lines.next(|| out.flush()).with_context(at_line)? else {
            break;
        };
        if let Some(line) = pane.input(line) {
            let answer = arguments::from_line(line, &entry.parameters)
                .and_then(|input| solve(&input.to_string()));
            writeln!(out, "{}", answer.with_context(at_line)?)?;
        }
    }
    Ok(out.flush()?)
}
