//! What `judge` and `compare` share: their arguments, and judging many files at once.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Result;
use indicatif::ProgressBar;
use problem_spec::pick;

use super::{consent, standard_input};
use crate::{
    judge::{Judge, Judgement, Scope, Verdict},
    parallel,
    runner::{Runner, cores},
    selection::{self, Selection, SelectionError, SkipReason, Subject},
    terminal,
    wording::commands::{Activity, activity, not_jobs, not_seconds},
};

#[derive(clap::Args)]
pub struct Targets {
    #[arg(help = pick(
        "A built-in problem's name, number, Korean title or URL. Leave it out to judge each file on the problem that its README, name or link tells",
        "내장 문제의 번호, 제목, 영문 이름, 주소 중 하나. 생략하면 README, 파일·폴더 이름, 링크를 보고 문제를 알아냅니다"
    ))]
    #[arg(value_name = "PROBLEM|PATH", required_unless_present = "problem_dir")]
    problem: Option<PathBuf>,
    #[arg(help = pick(
        "Solutions written as for the site, folders of them, or - to paste one",
        "사이트에 제출하는 형식의 풀이 파일이나 그 폴더. 코드를 붙여 넣으려면 -"
    ))]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(help = pick(
        "The folder whose README is the problem of all the files",
        "모든 파일을 이 폴더의 README에 있는 문제로 채점합니다"
    ))]
    #[arg(long, value_name = "DIR")]
    problem_dir: Option<PathBuf>,
    #[arg(help = pick(
        "Name each skipped file, under the reason",
        "건너뛴 파일을 이유별로 나열합니다"
    ))]
    #[arg(long)]
    pub list_skipped: bool,
}

impl Targets {
    pub fn select(&self) -> Result<Selection, SelectionError> {
        let arguments: Vec<&Path> = self
            .problem
            .iter()
            .chain(&self.paths)
            .map(PathBuf::as_path)
            .collect();
        selection::select(&arguments, self.problem_dir.as_deref())
    }
}

#[derive(clap::Args)]
pub struct Limits {
    #[arg(help = pick("How long one call may take [default: 10]", "호출 한 번의 제한 시간 [기본값: 10]"))]
    #[arg(hide_default_value = true)]
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    #[arg(help = pick(
        "About how long to search one file's cases [default: 60]",
        "파일 하나를 채점하는 데 쓸 대략의 시간 [기본값: 60]"
    ))]
    #[arg(hide_default_value = true)]
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub budget: Duration,
    #[arg(help = pick(
        "How many processes may run at once [default: the number of cores]",
        "동시에 실행할 프로세스 수 [기본값: 코어 수]"
    ))]
    #[arg(long, value_name = "N", value_parser = jobs)]
    jobs: Option<usize>,
    #[arg(help = pick(
        "Run the files with your full rights",
        "파일을 격리하지 않고 현재 사용자 권한으로 실행합니다"
    ))]
    #[arg(long)]
    unconfined: bool,
}

impl Limits {
    /// Where the files cannot be confined, this may ask the user first. It also
    /// waits for any code that is to be pasted.
    pub fn runner_for(&self, selection: &Selection) -> Result<Runner> {
        if !self.unconfined {
            consent::ensure_for(selection)?;
        }
        let mut runner = Runner::new(self.time_limit);
        runner.is_confined &= !self.unconfined;
        if selection.has_pasted_code() {
            runner.pasted = Some(standard_input::code()?);
        }
        Ok(runner)
    }

    fn jobs(&self) -> usize {
        self.jobs.unwrap_or_else(cores::count)
    }
}

/// Does `work` on each file, with the jobs shared among the files, and shows the
/// progress. `each` gets the results in order, and may print. It stops the rest
/// by returning false.
pub fn judge_each<T: Send, R: Send>(
    limits: &Limits,
    runner: &Runner,
    files: Vec<T>,
    work: impl Fn(&Judge, T) -> R + Sync,
    mut each: impl FnMut(R) -> bool,
) {
    let is_one_file = files.len() == 1;
    let bar = if is_one_file {
        terminal::progress(None, activity(Activity::Calls))
    } else {
        terminal::progress(Some(files.len()), activity(Activity::Files))
    };
    bar.enable_steady_tick(Duration::from_millis(100));
    let judge = Judge {
        runner,
        shards: (limits.jobs() / files.len().max(1)).max(1),
        budget: limits.budget,
        progress: if is_one_file {
            bar.clone()
        } else {
            ProgressBar::hidden()
        },
    };
    let work = |file| {
        let result = work(&judge, file);
        bar.inc(1);
        result
    };
    parallel::in_order(files, limits.jobs(), work, |result| {
        bar.suspend(|| each(result))
    });
}

/// The error is a [`SkipReason`] if the file seems to solve another problem.
pub fn judge_one(
    judge: &Judge,
    file: &Path,
    subject: &Subject,
    scope: &Scope,
) -> Result<Judgement> {
    let judgement = judge.judge(&subject.problem, file, scope)?;
    if subject.may_solve_another && judgement.fails_like_another_problems() {
        return Err(SkipReason::FailsTheExamples.into());
    }
    Ok(judgement)
}

/// The exit status for one file, which has no verdict if it could not be judged.
pub fn status(verdict: Option<Verdict>) -> u8 {
    match verdict {
        None => 2,
        Some(verdict) if verdict.is_rejection() => 1,
        Some(_) => 0,
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(not_seconds()),
    }
}

fn jobs(text: &str) -> Result<usize, String> {
    match text.parse() {
        Ok(jobs @ 1..=256) => Ok(jobs),
        _ => Err(not_jobs()),
    }
}
