//! `study judge`: a verdict for each file, printed as soon as it is known.
//!
//! The status is 0 if no file is rejected, 1 if one is, and 2 if one could not be
//! judged or there was none to judge.

mod inputs;
mod printer;

use std::{path::Path, process::ExitCode};

use anyhow::{Result, anyhow, ensure};
use problem_spec::pick;

use super::judging::{Limits, Targets, judge_each, judge_one};
use crate::{
    judge::{Judge, Scope},
    runner,
    selection::{Solution, Subject},
    terminal,
    wording::{self, group::Details, judge::Row},
};
use printer::{Form, Judged, Printer};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    targets: Targets,
    #[arg(help = pick(
        "Run only this input, and show all about the call. Can be repeated. With -, paste it",
        "이 입력값만 실행하고 결과를 자세히 보여 줍니다. 여러 번 쓸 수 있고, -를 쓰면 입력값을 붙여 넣습니다"
    ))]
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        conflicts_with = "quick"
    )]
    input: Vec<String>,
    #[arg(help = pick("Run only the examples", "입출력 예만 실행합니다"))]
    #[arg(long)]
    quick: bool,
    #[arg(help = pick(
        "Print one line of JSON for each file",
        "파일마다 JSON 한 줄을 출력합니다"
    ))]
    #[arg(long)]
    json: bool,
    #[arg(help = pick(
        "Print GitHub's Markdown, to paste into a pull request",
        "풀 리퀘스트에 붙여 넣을 수 있게 GitHub 마크다운으로 출력합니다"
    ))]
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut selection = args.targets.select()?;
    terminal::warn(&wording::selection::first_argument(&selection));
    ensure!(selection.has_paths, wording::commands::no_paths());
    let dashes = args.input.iter().filter(|text| *text == "-").count();
    ensure!(
        dashes + usize::from(selection.has_pasted_code()) <= 1,
        wording::standard_input::wanted_twice()
    );
    let runner = args.limits.runner_for(&selection)?;
    let input_texts = inputs::texts(&args.input)?;
    let has_lost_quotes = inputs::have_lost_quotes(&args.input, &selection);
    let form = if args.json {
        Form::Json
    } else if args.markdown {
        Form::Markdown
    } else if selection.has_folders && args.input.is_empty() {
        Form::Line
    } else {
        Form::Report
    };
    let mut printer = Printer::new(form, &mut selection);

    let work = |judge: &Judge,
                Solution {
                    file,
                    subject,
                    was_found,
                }| {
        let form = if form == Form::Line && !was_found {
            Form::Report
        } else {
            form
        };
        let judged = match subject {
            Ok(subject) => inputs::scope(args.quick, &input_texts, &subject.problem.task)
                .and_then(|scope| judge_file(judge, &file, &subject, &scope, form)),
            Err(reason) => Err(anyhow!(wording::selection::no_problem(&reason))),
        };
        (file, judged)
    };
    let mut outcome = Ok(());
    judge_each(
        &args.limits,
        &runner,
        selection.solutions,
        work,
        |(file, judged)| {
            outcome = printer.hear(file, judged);
            if outcome.is_err() {
                runner::interrupt();
            }
            outcome.is_ok()
        },
    );

    let outcome = outcome.and_then(|()| Ok(printer.finish(args.targets.list_skipped)?));
    if has_lost_quotes {
        terminal::warn(&wording::standard_input::lost_quotes_in_judge());
    }
    match outcome {
        // A reader that has gone must not turn a rejection into status 0.
        Err(error) if !terminal::is_closed_pipe(&error) => Err(error),
        _ => Ok(printer.status().into()),
    }
}

fn judge_file(
    judge: &Judge,
    file: &Path,
    subject: &Subject,
    scope: &Scope,
    form: Form,
) -> Result<Judged> {
    let problem = &subject.problem;
    let judgement = judge_one(judge, file, subject, scope)?;
    let mut details = None;
    let text = match form {
        Form::Json => wording::judge::json(file, subject, &judgement)?,
        Form::Markdown => {
            details = Details::of(file, subject, &judgement)?;
            String::new()
        }
        Form::Report => wording::judge::report(file, subject, &judgement)?,
        Form::Line => wording::judge::line(file, problem, &judgement),
    };
    let row = Row::new(subject, &judgement);
    Ok(Judged { row, text, details })
}
