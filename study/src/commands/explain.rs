//! `study explain`: the answer to an input, worked out step by step.

use anyhow::{Result, ensure};
use problem_spec::pick;

use crate::{catalog, problem::LessonError, reading::arguments, terminal};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = pick(
        "The problem's name, number, Korean title or URL",
        "문제의 번호, 제목, 영문 이름, 주소 중 하나"
    ))]
    problem: String,
    #[arg(help = pick(
        "The arguments, as the site prints them or one by one",
        "입력값. 사이트에 나온 그대로 쓰거나 인자를 하나씩 씁니다"
    ))]
    #[arg(required = true, allow_negative_numbers = true)]
    input: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let problem = catalog::find(&args.problem)?;
    let mut explanations = Vec::new();
    for input in arguments::from_words(&args.input, &problem.task.parameters_as_typed())? {
        let steps = (problem.lesson()?.explain)(&input.to_string())?;
        ensure!(
            !steps.is_empty(),
            LessonError::NoExplanation {
                problem: problem.task.name
            }
        );
        explanations.push(steps);
    }
    Ok(terminal::print(&explanations.join("\n"))?)
}
