//! Going from problem to problem: judge, time, print.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use anyhow::{Context, Error, Result, ensure};
use indicatif::ProgressBar;

use super::Args;
use crate::{
    commands::judging::{judge_each, judge_one, status},
    compare::{Comparison, UntimedFile},
    judge::{Judge, Judgement, Scope},
    problem::{Task, folder::SetupError},
    runner::{Interrupted, Program, Runner},
    selection::{Group, SkipReason, Skipped, Subject},
    terminal,
    wording::{
        self,
        commands::{Activity, activity},
        group::{Details, Page},
        judge::{Overview, Row},
    },
};

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut selection = args.targets.select()?;
    terminal::warn(&wording::selection::first_argument(&selection));
    let mut run = Run {
        args,
        runner: args.limits.runner_for(&selection)?,
        overview: Overview::default(),
        page: (args.markdown && selection.has_paths).then(|| Page::new(&selection)),
        skipped: std::mem::take(&mut selection.skipped),
        has_compared: false,
        status: 0,
    };
    let compared = selection
        .by_problem()
        .map_err(Error::from)
        .and_then(|groups| run.compare_all(groups));

    // Also after an error, which the skipped files may explain.
    let skipped = wording::selection::skipped(&run.skipped, args.targets.list_skipped);
    match run
        .page
        .filter(|_| compared.is_ok() || !run.overview.files.is_empty())
    {
        Some(page) => print(&page.text(&run.overview, &skipped))?,
        None => terminal::warn(&skipped),
    }
    compared?;
    ensure!(run.has_compared, wording::commands::nothing_compared());
    Ok(run.status.into())
}

/// What the command gathers as it goes from problem to problem.
struct Run<'a> {
    args: &'a Args,
    runner: Runner,
    skipped: Vec<Skipped>,
    overview: Overview,
    /// Only with `--markdown` and files. It is printed at the end.
    page: Option<Page>,
    /// Whether any file or approach has been ranked, or has failed the judge.
    has_compared: bool,
    status: u8,
}

impl Run<'_> {
    fn compare_all(&mut self, groups: Vec<Group>) -> Result<()> {
        let count = groups.len();
        ensure!(
            count == 1 || self.args.plot.is_none(),
            wording::commands::plot_of_several(count)
        );
        if cfg!(debug_assertions)
            && groups
                .iter()
                .any(|group| group.subject.problem.lesson.is_some())
        {
            terminal::warn(&wording::commands::debug_build());
        }
        // By value, so that each problem's cases are freed before the next one's are made.
        for (index, group) in groups.into_iter().enumerate() {
            let task = &group.subject.problem.task;
            let (text, rankings) = match self.compare(&group) {
                Ok(comparison) => (self.report(task, &comparison)?, comparison.rankings),
                Err(error) if count == 1 || error.is::<Interrupted>() => return Err(error),
                Err(error) => (self.passed_over(&group, error)?, Vec::new()),
            };
            // Neither output is lost because the other could not be written.
            let printed = self.put_out(text, index + 1 == count);
            if let Some(path) = self.args.plot.as_ref().filter(|_| !rankings.is_empty()) {
                let svg = wording::compare::plot(&task.name, &rankings)?;
                fs::write(path, svg).with_context(|| wording::commands::cannot_write(path))?;
            }
            printed?;
        }
        Ok(())
    }

    fn compare(&mut self, group: &Group) -> Result<Comparison> {
        let (problem, budget) = (&group.subject.problem, self.args.limits.budget);
        // First, so that no file is judged if there is nothing to time it on.
        let workloads = problem.task.cases.workloads(&self.runner)?;
        if group.files.is_empty() {
            return Comparison::of_approaches(problem.lesson()?, &workloads, budget, &progress());
        }

        let (mut passed, mut untimed) = (Vec::new(), Vec::new());
        for (file, subject, judged) in self.judge_all(group) {
            match self.hear(file, &subject, judged)? {
                Some(Ok(program)) => passed.push((file, program)),
                Some(Err(file)) => untimed.push(file),
                None => {}
            }
        }
        let judge = Judge {
            runner: &self.runner,
            shards: 1,
            budget,
            progress: ProgressBar::hidden(),
        };
        let mut comparison =
            Comparison::of_files(problem, &workloads, passed, &judge, &progress())?;
        comparison.untimed.splice(..0, untimed);
        for (file, judged) in comparison.judged_again.drain(..) {
            // The second judgement takes the place of the first.
            self.overview.files.retain(|(other, _)| *other != file);
            match judged {
                Ok(judgement) => self.record(&file, &group.subject, &judgement)?,
                Err(error) => {
                    self.overview.files.push((file.clone(), None));
                    self.cannot_judge(&file, error);
                }
            }
        }
        Ok(comparison)
    }

    fn judge_all<'g>(&self, group: &'g Group) -> Vec<(&'g Path, Subject, Result<Judgement>)> {
        let scope = if self.args.quick {
            Scope::Examples
        } else {
            Scope::All
        };
        let work = |judge: &Judge, (file, own): &'g (PathBuf, Arc<Subject>)| {
            let mut subject = Subject::clone(&group.subject);
            subject.guessed_from = own.guessed_from;
            subject.may_solve_another = own.may_solve_another;
            let judged = judge_one(judge, file, &subject, &scope);
            (file.as_path(), subject, judged)
        };
        let mut all = Vec::new();
        judge_each(
            &self.args.limits,
            &self.runner,
            group.files.iter().collect(),
            work,
            |one| {
                let is_interrupted = one.2.as_ref().is_err_and(Error::is::<Interrupted>);
                all.push(one);
                !is_interrupted
            },
        );
        all
    }

    /// Gives the program to time, or why it is not timed, or nothing if it is skipped.
    fn hear(
        &mut self,
        file: &Path,
        subject: &Subject,
        judged: Result<Judgement>,
    ) -> Result<Option<Result<Program, UntimedFile>>> {
        let mut judgement = match judged {
            Ok(judgement) => judgement,
            Err(error) => {
                let error = match error.downcast::<SkipReason>() {
                    Ok(reason) => {
                        let path = file.to_owned();
                        self.skipped.push(Skipped { path, reason });
                        return Ok(None);
                    }
                    Err(error) if error.is::<Interrupted>() => return Err(error),
                    Err(error) => error,
                };
                self.overview.files.push((file.to_owned(), None));
                self.cannot_judge(file, error);
                return Ok(Some(Err(UntimedFile::new(file, None))));
            }
        };
        self.record(file, subject, &judgement)?;

        // No workload has an input that the site does not test, and most accepted files may fail on one.
        let has_passed = !judgement.verdict().is_rejection() || judgement.fails_only_untested();
        let program = judgement
            .program
            .take()
            .filter(|_| has_passed && !judgement.keeps_state());
        if program.is_some() && judgement.fails_only_untested() {
            terminal::warn(&wording::compare::fails_only_untested(file));
        }
        Ok(Some(
            program.ok_or_else(|| UntimedFile::new(file, Some(&judgement))),
        ))
    }

    /// Keeps a file's row and its report for the Markdown.
    fn record(&mut self, file: &Path, subject: &Subject, judgement: &Judgement) -> Result<()> {
        let row = Row::new(subject, judgement);
        self.overview.files.push((file.to_owned(), Some(row)));
        if let Some(page) = &mut self.page {
            page.add_details(Details::of(file, subject, judgement)?);
        }
        Ok(())
    }

    fn cannot_judge(&mut self, file: &Path, error: Error) {
        let error = error.context(wording::commands::cannot_judge(file));
        terminal::print_error(&error);
        if let Some(page) = &mut self.page {
            page.add_details(Some(Details::of_error(file, &error)));
        }
    }

    fn put_out(&self, mut text: String, is_last: bool) -> Result<()> {
        if !is_last && !self.args.json && !text.is_empty() {
            text += "\n";
        }
        print(&text)
    }

    fn report(&mut self, task: &Task, comparison: &Comparison) -> Result<String> {
        self.has_compared |= !comparison.rankings.is_empty() || !comparison.untimed.is_empty();
        let statuses = comparison.untimed.iter().map(|file| status(file.verdict));
        self.status = statuses.fold(self.status, u8::max);

        let on_examples_only = self.args.quick || !task.cases.strength().has_cases();
        Ok(if self.args.json {
            wording::compare::json(task, comparison)?
        } else if let Some(page) = &mut self.page {
            page.add_times(task, comparison, &self.overview);
            String::new()
        } else if self.args.markdown {
            wording::compare::approaches_as_markdown(task, &comparison.rankings)
        } else {
            wording::compare::report(task, comparison, on_examples_only)
        })
    }

    /// One problem that cannot be timed must not cost the others their rankings.
    fn passed_over(&mut self, group: &Group, error: Error) -> Result<String> {
        let task = &group.subject.problem.task;
        for (file, _) in &group.files {
            // The error may have come after the judging, and then a verdict stands.
            if !self.overview.files.iter().any(|(other, _)| other == file) {
                self.overview.files.push((file.clone(), None));
            }
        }
        if !matches!(error.downcast_ref(), Some(SetupError::NothingToTime(_))) {
            self.status = 2;
            self.cannot_judge(&group.files[0].0, error);
            return Ok(String::new());
        }
        Ok(if self.args.json {
            wording::compare::json(task, &Comparison::default())?
        } else if let Some(page) = &mut self.page {
            page.add_no_times(&wording::compare::nothing_to_time(task));
            String::new()
        } else {
            wording::compare::nothing_to_time(task) + "\n"
        })
    }
}

/// A reader that has gone must not cost the plot or the status.
fn print(text: &str) -> Result<()> {
    match terminal::print(text) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// It has no thread to redraw it: a second thread slows every allocation.
fn progress() -> ProgressBar {
    terminal::progress(Some(100), activity(Activity::Timing))
}
