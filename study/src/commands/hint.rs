//! `study hint`: the least help that may get a learner moving.

use anyhow::{Result, ensure};
use problem_spec::pick;

use crate::{catalog, problem::LessonError, terminal, wording};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = pick(
        "The problem's name, number, Korean title or URL",
        "문제의 번호, 제목, 영문 이름, 주소 중 하나"
    ))]
    problem: String,
    #[arg(help = pick(
        "Which hint; a later one tells more [default: 1]",
        "몇 번째 힌트인지. 뒤로 갈수록 많이 알려 줍니다 [기본값: 1]"
    ))]
    #[arg(value_name = "N", default_value = "1", hide_default_value = true)]
    number: usize,
}

pub fn run(args: &Args) -> Result<()> {
    // The problem as the judge has it, since a report sends people here.
    let problem = catalog::with_most_cases(catalog::find(&args.problem)?);
    let hints = (problem.lesson()?.page)().hints;
    ensure!(
        (1..=hints.len()).contains(&args.number),
        LessonError::NoSuchHint {
            problem: wording::problem::name_to_type(&problem.task),
            count: hints.len()
        }
    );
    Ok(terminal::print(&wording::lesson::hint(
        &problem.task,
        &hints,
        args.number,
    ))?)
}
