//! `study judge`: a verdict for each file, printed as soon as it is known.
//!
//! The status is 0 if no file is rejected, 1 if one is, and 2 if one could not be
//! judged or there was none to judge.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Error, Result, anyhow, ensure};
use problem_spec::pick;

use super::{
    judging::{Limits, Targets, judge_each, judge_one, status},
    standard_input,
};
use crate::{
    judge::{Judge, Scope},
    problem::{Task, folder::SetupError},
    reading::arguments::{self, Given},
    runner::{self, Interrupted, Missing},
    selection::{Selection, SkipReason, Skipped, Solution, Subject},
    terminal,
    wording::{
        self,
        group::{Details, Page},
        judge::{Overview, Row},
    },
};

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

/// What is printed for each file.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Json,
    /// Nothing, since all of the page is printed at the end.
    Markdown,
    Report,
    /// One line, and only if it is rejected. A file that was named gets a report instead.
    Line,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let selection = args.targets.select()?;
    terminal::warn(&wording::selection::first_argument(&selection));
    ensure!(selection.has_paths, wording::commands::no_paths());
    let dashes = args.input.iter().filter(|text| *text == "-").count();
    ensure!(
        dashes + usize::from(selection.has_pasted_code()) <= 1,
        wording::standard_input::wanted_twice()
    );
    let runner = args.limits.runner_for(&selection)?;
    let inputs = input_texts(args)?;
    let has_lost_quotes = has_lost_quotes(args, &selection);
    let form = if args.json {
        Form::Json
    } else if args.markdown {
        Form::Markdown
    } else if selection.has_folders && args.input.is_empty() {
        Form::Line
    } else {
        Form::Report
    };
    let mut printer = Printer {
        form,
        has_folders: selection.has_folders,
        has_several: selection.solutions.len() > 1,
        unheard: selection.solutions.len(),
        overview: Overview::default(),
        page: args.markdown.then(|| Page::new(&selection)),
        skipped: selection.skipped,
        causes: HashMap::new(),
    };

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
            Ok(subject) => scope(args.quick, &inputs, &subject.problem.task)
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

/// What is kept of a file's judgement.
struct Judged {
    row: Row,
    /// To print at once.
    text: String,
    /// For the Markdown page.
    details: Option<Details>,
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

/// The text of each `--input`.
fn input_texts(args: &Args) -> Result<Vec<String>> {
    let text_of = |given: &String| match given.as_str() {
        "-" => standard_input::input(),
        _ => Ok(given.clone()),
    };
    args.input.iter().map(text_of).collect()
}

fn has_lost_quotes(args: &Args, selection: &Selection) -> bool {
    let Some(Ok(subject)) = selection.solutions.first().map(|first| &first.subject) else {
        return false;
    };
    let mut typed = args.input.iter().filter(|text| *text != "-");
    typed.any(|text| arguments::has_lost_quotes(text, &subject.problem.task.parameters))
}

fn scope(is_quick: bool, input_texts: &[String], task: &Task) -> Result<Scope> {
    if is_quick {
        return Ok(Scope::Examples);
    }
    if input_texts.is_empty() {
        return Ok(Scope::All);
    }
    let (mut inputs, parameters) = (Vec::new(), task.parameters_as_typed());
    for text in input_texts {
        inputs.extend(Given::all_in(text, &parameters)?);
    }
    Ok(Scope::Given(inputs))
}

/// Prints each file's result, and keeps what is needed for the end.
struct Printer {
    form: Form,
    has_folders: bool,
    has_several: bool,
    /// How many files are still to come.
    unheard: usize,
    overview: Overview,
    skipped: Vec<Skipped>,
    /// Each error that has been printed, with the first file that it stopped.
    causes: HashMap<String, PathBuf>,
    /// Only with `--markdown`.
    page: Option<Page>,
}

impl Printer {
    fn hear(&mut self, file: PathBuf, judged: Result<Judged>) -> Result<()> {
        self.unheard -= 1;
        match judged {
            Ok(Judged {
                row,
                mut text,
                details,
            }) => {
                self.overview.files.push((file, Some(row)));
                if self.form == Form::Report && self.has_several {
                    text += "\n";
                }
                if let Some(page) = &mut self.page {
                    page.add_details(details);
                }
                terminal::print(&text)?;
            }
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => match reason_to_skip(&error) {
                Some(reason) if self.has_folders => {
                    self.skipped.push(Skipped { path: file, reason });
                }
                _ => self.hear_error(file, error),
            },
        }
        Ok(())
    }

    fn hear_error(&mut self, file: PathBuf, error: Error) {
        // In a folder, one broken toolchain can stop hundreds of files, so a cause is
        // spelt out once. A doubt about the set-up is told for each file that meets it.
        let first = self
            .causes
            .entry(format!("{error:#}"))
            .or_insert(file.clone());
        let error = if *first != file && self.has_folders && !error.is::<SetupError>() {
            anyhow!(wording::commands::same_cause_as(first))
        } else {
            error
        };
        let error = error.context(wording::commands::cannot_judge(&file));
        terminal::print_error(&error);
        if let Some(page) = &mut self.page {
            page.add_details(Some(Details::of_error(&file, &error)));
        }
        self.overview.files.push((file, None));
    }

    fn finish(&self, list_skipped: bool) -> io::Result<()> {
        let skipped = wording::selection::skipped(&self.skipped, list_skipped);
        match (&self.page, self.form) {
            (Some(page), _) => terminal::print(&page.text(&self.overview, &skipped))?,
            (_, Form::Json) => terminal::warn(&skipped),
            (_, Form::Report) if self.overview.files.len() > 1 => {
                terminal::print(&(self.overview.table() + &skipped))?;
            }
            (_, Form::Line) => terminal::print(&(self.overview.counts() + &skipped))?,
            _ => terminal::print(&skipped)?,
        }
        if self.overview.files.is_empty() {
            terminal::print_error(&anyhow!(wording::commands::nothing_judged()));
        }
        Ok(())
    }

    fn status(&self) -> u8 {
        let statuses = self
            .overview
            .files
            .iter()
            .map(|(_, row)| status(row.as_ref().map(|row| row.verdict)));
        statuses.max().filter(|_| self.unheard == 0).unwrap_or(2)
    }
}

/// A wrong guess, or a toolchain that the file itself needs and that is not installed.
fn reason_to_skip(error: &Error) -> Option<SkipReason> {
    let missing = error
        .downcast_ref::<Missing>()
        .filter(|_| !error.is::<SetupError>());
    let wrong_guess = error.downcast_ref::<SkipReason>().cloned();
    wrong_guess.or(missing.cloned().map(SkipReason::Missing))
}
