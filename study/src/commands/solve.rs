//! `study solve`: the answer to an input, or to each line of standard input.
//!
//! Answers are flushed whenever reading could block, so that another program can
//! talk to it line by line.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use problem_spec::pick;
use serde_json::Value;

use crate::{
    catalog,
    reading::{Lines, arguments, pasted::Pane},
    terminal, wording,
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = pick(
        "The problem's name, number, Korean title or URL",
        "문제의 번호, 제목, 영문 이름, 주소 중 하나"
    ))]
    problem: String,
    #[arg(help = pick(
        "The arguments [default: each line of standard input]",
        "입력값 [기본값: 표준 입력의 각 줄]"
    ))]
    #[arg(allow_negative_numbers = true)]
    input: Vec<String>,
    #[arg(help = pick(
        "The approach to use [default: the last in `list --json`]",
        "사용할 풀이 [기본값: `list --json`에 나오는 마지막 풀이]"
    ))]
    #[arg(long, value_name = "NAME")]
    approach: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let problem = catalog::find(&args.problem)?;
    let approach = problem.approach(args.approach.as_deref())?;
    let solve = |input: &Value| {
        if !problem.task.cases.is_as_assumed(input) {
            terminal::warn(&wording::statement::not_as_assumed());
        }
        (approach.solve)(&input.to_string())
    };
    let parameters = problem.task.parameters_as_typed();
    let mut out = BufWriter::new(io::stdout().lock());
    if !args.input.is_empty() {
        let inputs = arguments::from_words(&args.input, &parameters).map_err(|error| {
            if !arguments::has_lost_quotes(&args.input.join(" "), &parameters) {
                return anyhow!(error);
            }
            let advice = wording::standard_input::lost_quotes_in_solve();
            anyhow!("{error}\n{advice}")
        })?;
        for input in inputs {
            writeln!(out, "{}", solve(&input)?)?;
        }
        return Ok(out.flush()?);
    }

    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build(io::stdin().lock());
    let (mut lines, mut pane) = (Lines::new(decoded), Pane::default());
    for number in 1_u64.. {
        let at_line = || wording::commands::at_line(number);
        let Some(line) = lines.next(|| out.flush()).with_context(at_line)? else {
            break;
        };
        if let Some(line) = pane.input(line) {
            let input = arguments::from_line(line, &parameters).with_context(at_line)?;
            writeln!(out, "{}", solve(&input).with_context(at_line)?)?;
        }
    }
    Ok(out.flush()?)
}
