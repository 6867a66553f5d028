//! `study compare`: judges the files, and ranks those that pass by speed. Without
//! files, it ranks a problem's approaches.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use problem_spec::pick;

use super::judging::{Limits, Targets, judge_each, status};
use crate::{
    compare::{Comparison, UntimedFile},
    judge::{Judge, Scope},
    problem::{Basis, Problem, Workload},
    runner::{Interrupted, Runner},
    terminal,
    wording::{
        self,
        commands::{Activity, activity},
    },
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    targets: Targets,
    #[arg(help = pick("Judge the files on the examples only", "입출력 예로만 채점합니다"))]
    #[arg(long)]
    quick: bool,
    #[arg(help = pick(
        "Print the figures as JSON instead of tables",
        "표 대신 JSON으로 출력합니다"
    ))]
    #[arg(long)]
    json: bool,
    #[arg(help = pick("Also draw the figures", "그래프도 그립니다"))]
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let selection = args.targets.select()?;
    terminal::warn(&wording::selection::first_argument(&selection));
    terminal::warn(&wording::selection::skipped(
        &selection.skipped,
        args.targets.list_skipped,
    ));
    let (subject, files) = selection.of_one_problem()?;
    let problem = &subject.problem;
    if cfg!(debug_assertions) && problem.lesson.is_some() {
        terminal::warn(&wording::commands::debug_build());
    }

    let runner = args.limits.runner();
    // First, so that no file is judged if there is nothing to time it on.
    let workloads = problem.task.cases.workloads(&runner)?;
    let comparison = if files.is_empty() {
        Comparison::of_approaches(
            problem.lesson()?,
            &workloads,
            args.limits.budget,
            &progress(),
        )?
    } else {
        compare_files(args, problem, files, &workloads, &runner)?
    };

    let text = if args.json {
        wording::compare::json(&problem.task, &comparison)?
    } else {
        let on_examples_only = args.quick || problem.task.cases.best_basis() == Basis::Examples;
        wording::compare::report(&problem.task, &comparison, on_examples_only)
    };
    // Neither output is lost because the other could not be written.
    let printed = terminal::print(&text);
    if let Some(path) = &args.plot
        && !comparison.rankings.is_empty()
    {
        let svg = wording::compare::plot(&problem.task.name, &comparison.rankings)?;
        fs::write(path, svg).with_context(|| wording::commands::cannot_write(path))?;
    }
    if let Err(error) = printed
        && error.kind() != ErrorKind::BrokenPipe
    {
        return Err(error.into());
    }
    let statuses = comparison.untimed.iter().map(|file| status(file.verdict));
    Ok(statuses.max().unwrap_or(0).into())
}

fn compare_files(
    args: &Args,
    problem: &Problem,
    files: Vec<&Path>,
    workloads: &[Workload],
    runner: &Runner,
) -> Result<Comparison> {
    let scope = if args.quick {
        Scope::Examples
    } else {
        Scope::All
    };
    let (mut passed, mut untimed, mut is_interrupted) = (Vec::new(), Vec::new(), false);
    let work = |judge: &Judge, file| (file, judge.judge(problem, file, &scope));
    judge_each(&args.limits, runner, files, work, |(file, judged)| {
        match judged {
            // No workload has such an input, and most accepted files may fail on it.
            Ok(judgement) if judgement.fails_only_untested() && !judgement.keeps_state() => {
                terminal::warn(&wording::compare::fails_only_untested(file));
                passed.extend(judgement.program.map(|program| (file, program)));
            }
            Ok(judgement) if judgement.verdict().is_rejection() || judgement.keeps_state() => {
                untimed.push(UntimedFile::new(file, Some(&judgement)));
            }
            Ok(judgement) => passed.extend(judgement.program.map(|program| (file, program))),
            Err(error) if error.is::<Interrupted>() => is_interrupted = true,
            Err(error) => {
                terminal::print_error(&error.context(wording::commands::cannot_judge(file)));
                untimed.push(UntimedFile::new(file, None));
            }
        }
        !is_interrupted
    });
    anyhow::ensure!(!is_interrupted, Interrupted);

    let judge = Judge {
        runner,
        shards: 1,
        budget: args.limits.budget,
        progress: ProgressBar::hidden(),
    };
    let mut comparison = Comparison::of_files(problem, workloads, passed, &judge, &progress())?;
    comparison.untimed.splice(..0, untimed);
    for (file, error) in comparison.errors.drain(..) {
        terminal::print_error(&error.context(wording::commands::cannot_judge(&file)));
    }
    Ok(comparison)
}

/// It has no thread to redraw it: a second thread slows every allocation.
fn progress() -> ProgressBar {
    terminal::progress(Some(100), activity(Activity::Timing))
}

/// Refuses before the measuring what could only fail or mislead after it.
fn svg_path(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    if !path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
    {
        return Err(wording::commands::not_svg());
    }
    if !path.with_file_name(".").is_dir() {
        return Err(wording::commands::no_such_folder());
    }
    Ok(path)
}
