//! `study show`: a problem's statement, its lesson, or the source of its solutions.

use std::env;

use anyhow::{Context, Result};
use problem_spec::pick;

use crate::{
    catalog,
    problem::Problem,
    runner::languages,
    terminal,
    wording::{self, layout},
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = pick(
        "The problem's name, number, Korean title or URL",
        "문제의 번호, 제목, 영문 이름, 주소 중 하나"
    ))]
    problem: String,
    #[arg(help = pick(
        "The approaches whose source to show, or a language for the exam solution",
        "코드를 볼 풀이의 이름이나 모범 답안의 언어"
    ))]
    #[arg(value_name = "APPROACH|LANGUAGE")]
    solutions: Vec<String>,
    #[arg(help = pick("Show the ideas, which to use, the traps and what to try next", "풀이의 아이디어, 흔한 실수, 다음에 풀 문제를 보여 줍니다"))]
    #[arg(long, conflicts_with = "solutions")]
    lesson: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let problem = catalog::find(&args.problem)?;
    let sources = args.solutions.iter().map(|name| source(&problem, name));
    let sources = sources.collect::<Result<Vec<_>>>()?;
    let (task, lesson) = (&problem.task, problem.lesson()?);
    let text = match sources[..] {
        [] if args.lesson => wording::lesson::whole(&problem)?,
        [] => wording::statement::whole(task, lesson),
        [only] => only.to_owned(),
        _ => layout::in_columns(&sources, columns()).unwrap_or_else(|| sources.join("\n")),
    };
    Ok(terminal::print(&text)?)
}

/// The approach of this name, or else the exam solution in the language of this name.
fn source(problem: &Problem, name: &str) -> Result<&'static str> {
    let language = languages::ALL.iter().find(|language| {
        let mut names = language.extensions.iter().chain([&language.name]);
        names.any(|known| known.eq_ignore_ascii_case(name.trim_start_matches("exam.")))
    });
    match (problem.approach(Some(name)), language) {
        (Err(_), Some(language)) => {
            let lesson = problem.lesson()?;
            let exam = lesson.exam(language.extension());
            exam.with_context(|| wording::lesson::no_exam(&problem.task, lesson, language.name))
        }
        (approach, _) => Ok(approach?.source),
    }
}

/// The terminal's width, or 0 if there is no terminal.
fn columns() -> usize {
    let measured =
        || terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| width.0.into());
    env::var("COLUMNS")
        .ok()
        .and_then(|text| text.parse().ok())
        .or_else(measured)
        .unwrap_or_default()
}
