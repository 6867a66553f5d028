//! `study list`: the built-in problems.

use anyhow::Result;
use problem_spec::{Locale, pick};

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
    let text = if args.json {
        Locale::English.during(json)?
    } else {
        tables()?
    };
    Ok(terminal::print(&text)?)
}

fn tables() -> Result<String> {
    let topic = |problem: &Problem| problem.lesson.as_ref()?.topic;
    let problems: Vec<_> = catalog::all().collect();
    let mut sections = Vec::new();
    for problems in problems.chunk_by(|a, b| topic(a).is_some() && topic(a) == topic(b)) {
        let first = &problems[0];
        sections.push(match topic(first) {
            Some(topic) => list::topic(topic, problems),
            None => list::approaches(&first.task, first.lesson()?),
        });
    }
    Ok(sections.join("\n"))
}

fn json() -> Result<String> {
    let mut lines = String::new();
    for problem in catalog::all() {
        lines += &list::json(&problem.task, problem.lesson()?)?;
    }
    Ok(lines)
}
