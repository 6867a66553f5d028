//! `study list`: the built-in problems.

use anyhow::Result;
use problem_spec::pick;

use crate::{catalog, problem::Problem, terminal, wording::list};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = pick(
        "Print one line of JSON for each problem",
        "문제마다 JSON 한 줄을 출력합니다"
    ))]
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let text = if args.json { json()? } else { tables()? };
    Ok(terminal::print(&text)?)
}

fn tables() -> Result<String> {
    let mut sections = Vec::new();
    for problem in catalog::all() {
        sections.push(list::approaches(&problem.task, problem.lesson()?));
    }
    sections.extend(classics::TECHNIQUES.iter().map(list::technique));
    Ok(sections.join("\n"))
}

fn json() -> Result<String> {
    let mut lines = String::new();
    for problem in catalog::all() {
        lines += &list::json(&problem.task, problem.lesson()?, None)?;
    }
    for technique in classics::TECHNIQUES {
        for problem in technique.classics.iter().map(Problem::of_classic) {
            lines += &list::json(&problem.task, problem.lesson()?, Some(technique.english))?;
        }
    }
    Ok(lines)
}
