//! `study list`: the built-in problems, or those of one topic or level.

use anyhow::{Result, bail};
use problem_spec::{Locale, pick};

use crate::{catalog, problem::Problem, reading::name::squeezed, terminal, wording::list};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = pick(
        "A technique in either language, or a word of one, such as heap",
        "유형 이름이나 그 일부(힙, 그리디, BFS 등)"
    ))]
    topic: Vec<String>,
    #[arg(help = pick("Only the problems of this level", "이 레벨의 문제만 보여 줍니다"))]
    #[arg(long, value_name = "N")]
    level: Option<u8>,
    #[arg(help = pick(
        "Print one line of JSON for each problem",
        "문제마다 JSON 한 줄을 출력합니다"
    ))]
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mut problems = of_topic(&args.topic.join(" "))?;
    if let Some(level) = args.level {
        problems.retain(|problem| problem.task.level == Some(level));
        if problems.is_empty() {
            terminal::warn(&list::none_at_level(level));
        }
    }
    let text = if args.json {
        Locale::English.during(|| json(&problems))?
    } else {
        tables(&problems)
    };
    Ok(terminal::print(&text)?)
}

fn topic(problem: &Problem) -> Option<&'static str> {
    problem.lesson.as_ref()?.topic.map(|name| name())
}

/// All the problems, if nothing is `wanted`.
fn of_topic(wanted: &str) -> Result<Vec<Problem>> {
    let is_wanted = |problem: &Problem| {
        let names =
            [Locale::English, Locale::Korean].map(|locale| locale.during(|| topic(problem)));
        names
            .into_iter()
            .flatten()
            .any(|name| has_words(name, wanted))
    };
    let problems: Vec<_> = catalog::all()
        .filter(|problem| wanted.is_empty() || is_wanted(problem))
        .collect();
    if problems.is_empty() {
        let mut topics: Vec<_> = catalog::all()
            .filter_map(|problem| topic(&problem))
            .collect();
        topics.dedup();
        bail!(list::unknown_topic(wanted, &topics));
    }
    Ok(problems)
}

/// Whether `wanted` stands in the name from the start of a word on, such as `sort` in
/// `sorting`. Spaces and capitals do not matter.
fn has_words(name: &str, wanted: &str) -> bool {
    let words: Vec<_> = name.split([' ', '/']).map(squeezed).collect();
    (0..words.len()).any(|start| words[start..].concat().starts_with(&squeezed(wanted)))
}

fn tables(problems: &[Problem]) -> String {
    let sections: Vec<_> = problems
        .chunk_by(|a, b| topic(a) == topic(b))
        .map(|problems| list::section(topic(&problems[0]), problems))
        .collect();
    sections.join("\n")
}

fn json(problems: &[Problem]) -> Result<String> {
    let mut lines = String::new();
    for problem in problems {
        lines += &list::json(&problem.task, problem.lesson()?)?;
    }
    Ok(lines)
}
