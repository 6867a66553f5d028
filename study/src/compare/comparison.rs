//! Who is timed: a lesson's approaches, or else the learner's files.
//!
//! Only a right answer's time means anything, so a file must have passed the judge. The
//! files are timed together with their *yardsticks*, the solutions that they are set
//! against: the exam solution in each of their languages and the last approach, or
//! else a folder's reference.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, bail};
use indicatif::ProgressBar;

use super::{
    approach_sampler::ApproachSampler, cached_answers::remembers_answers, contestant::Contestant,
    file_sampler::FileSampler, labels::labels, ranking::Ranking, rounds, standing::Standing,
    summary::Summary,
};
use crate::{
    judge::{Judge, Judgement, Verdict},
    problem::{Lesson, Pass, Problem, Workload},
    runner::{Fault, Interrupted, Program, Runner, Source, languages},
    text::{file_name, printable},
    values::real,
};

const APPROACHES_BUDGET: Duration = Duration::from_secs(7);
/// The time for timing up to six files and exam solutions. Each further one adds a
/// sixth.
const FILES_BUDGET: Duration = Duration::from_secs(24);

#[derive(Default)]
pub struct Comparison {
    pub rankings: Vec<Ranking>,
    /// One for each of the learner's files that was timed, and has a yardstick.
    pub standings: Vec<Standing>,
    /// One for each of the learner's files that was timed.
    pub summaries: Vec<Summary>,
    pub untimed: Vec<UntimedFile>,
    /// Each file that failed while it was timed, judged again on that workload.
    pub judged_again: Vec<(PathBuf, Result<Judgement>)>,
}

pub struct UntimedFile {
    pub path: PathBuf,
    /// `None` if it could not be judged.
    pub verdict: Option<Verdict>,
    pub keeps_state: bool,
    /// Whether that state is a table of right answers.
    pub remembers_answers: bool,
}

/// An exam solution, which is ours, does not compile on this machine.
#[derive(Debug)]
pub struct ExamError {
    pub name: String,
    pub fault: Fault,
}

impl UntimedFile {
    pub fn new(path: &Path, judgement: Option<&Judgement>) -> Self {
        Self {
            path: path.to_owned(),
            verdict: judgement.map(Judgement::verdict),
            keeps_state: judgement.is_some_and(Judgement::keeps_state),
            remembers_answers: false,
        }
    }
}

impl Comparison {
    /// `progress` goes from 0 to 100.
    pub fn of_approaches(
        lesson: &Lesson,
        workloads: &[Workload],
        budget: Duration,
        progress: &ProgressBar,
    ) -> Result<Self> {
        let passes = (lesson.passes)()?;
        let contestants =
            (0..lesson.approaches.len()).map(|index| approach(lesson, index, workloads, &passes));
        let ranked = rounds::rank(
            workloads,
            contestants.collect(),
            APPROACHES_BUDGET.min(budget),
            progress,
        )?;
        Ok(Self {
            rankings: ranked.rankings,
            ..Self::default()
        })
    }

    /// Times files that have passed `judge`.
    pub fn of_files(
        problem: &Problem,
        workloads: &[Workload],
        passed: Vec<(&Path, Program)>,
        judge: &Judge,
        progress: &ProgressBar,
    ) -> Result<Self> {
        let (mut files, mut untimed) = (Vec::new(), Vec::new());
        for (path, program) in passed {
            if remembers_answers(&program, workloads, judge.runner.time_limit)? {
                untimed.push(UntimedFile {
                    path: path.to_owned(),
                    verdict: Some(Verdict::Accepted),
                    keeps_state: true,
                    remembers_answers: true,
                });
            } else {
                files.push((path, program));
            }
        }
        let mut comparison = Self::default();
        if !files.is_empty() {
            comparison = Self::ranked(problem, workloads, &files, judge, progress)?;
        }
        comparison.untimed.extend(untimed);
        Ok(comparison)
    }

    fn ranked(
        problem: &Problem,
        workloads: &[Workload],
        files: &[(&Path, Program)],
        judge: &Judge,
        progress: &ProgressBar,
    ) -> Result<Self> {
        let exams = exams(problem, files, judge.runner)?;
        let reference = reference(problem, workloads, judge.runner)?;
        let passes = problem
            .lesson
            .as_ref()
            .map(|lesson| (lesson.passes)())
            .transpose()?
            .unwrap_or_default();

        // The contestants are the files, then the exam solutions or the reference, then the approach.
        let contestant = |name: String, label: String, program| -> Result<_> {
            let sampler = FileSampler::new(program, workloads, judge.runner.time_limit)?;
            Ok(Contestant {
                name,
                label,
                complexity: "",
                sampler: Box::new(sampler),
            })
        };
        let paths: Vec<_> = files.iter().map(|&(path, _)| path).collect();
        let mut contestants = Vec::new();
        for ((path, program), label) in files.iter().zip(labels(&paths)) {
            let name = path.to_string_lossy().into_owned();
            contestants.push(contestant(name, label, program)?);
        }
        for (name, program) in &exams {
            contestants.push(contestant(name.clone(), name.clone(), program)?);
        }
        if let Some((path, program)) = reference {
            let name = path.to_string_lossy().into_owned();
            contestants.push(contestant(name, printable(&file_name(path)), program)?);
        }
        let budget = FILES_BUDGET
            .min(judge.budget)
            .mul_f64(real(contestants.len().max(6)) / 6.0);
        let mut last_approach = None;
        if let Some(lesson) = &problem.lesson
            && let Some(last) = lesson.approaches.len().checked_sub(1)
        {
            last_approach = Some(contestants.len());
            contestants.push(approach(lesson, last, workloads, &passes));
        }
        let rounds::Ranked { rankings, dropped } =
            rounds::rank(workloads, contestants, budget, progress)?;

        let mut comparison = Self::default();
        for (who, (path, program)) in files.iter().enumerate() {
            if let Some(&failed_on) = dropped.get(&who) {
                let cases = Arc::clone(&workloads[failed_on].cases);
                comparison.drop_out(path, judge.reviewed_search(problem, program, cases, true))?;
                continue;
            }
            let language = program.language();
            let is_alike = |other: &Program| other.language().name == language.name;
            let exam = exams.iter().position(|(_, exam)| is_alike(exam));
            let reference = reference.filter(|(_, program)| is_alike(program));
            // The yardstick is the exam solution or the reference in its language. Without
            // one, it is the last approach for Rust.
            let yardstick = exam
                .or(reference.map(|_| exams.len()))
                .map(|index| files.len() + index)
                .filter(|yardstick| !dropped.contains_key(yardstick))
                .or(last_approach.filter(|_| language.is_of_approaches));
            let summary = Summary::new(path, language.name, &rankings, who, yardstick);
            comparison.summaries.push(summary);

            // Failing those, its standing is against the best other file in its language.
            let fastest_first = rankings[rankings.len() - 1]
                .results
                .iter()
                .map(|result| result.who);
            let mut others = fastest_first.filter(|&other| {
                other != who && files.get(other).is_some_and(|(_, other)| is_alike(other))
            });
            let yardstick = yardstick.or_else(|| others.next());
            let standing = yardstick.map(|yardstick| Standing::new(&rankings, who, yardstick));
            comparison.standings.extend(standing);
        }
        Ok(Self {
            rankings,
            ..comparison
        })
    }

    /// Takes note of a file that failed while it was timed, and was judged again.
    fn drop_out(&mut self, path: &Path, judged: Result<Judgement>) -> Result<()> {
        self.untimed
            .push(UntimedFile::new(path, judged.as_ref().ok()));
        match judged {
            Err(error) if error.is::<Interrupted>() => return Err(error),
            _ => self.judged_again.push((path.to_owned(), judged)),
        }
        Ok(())
    }
}

/// The exam solution in each language of the files, with its name.
fn exams(
    problem: &Problem,
    files: &[(&Path, Program)],
    runner: &Runner,
) -> Result<Vec<(String, Program)>> {
    let mut exams = Vec::new();
    for (extension, text) in problem.lesson.iter().flat_map(|lesson| &lesson.exams) {
        let name = format!("exam.{extension}");
        let Some(language) = languages::of(Path::new(&name)) else {
            continue;
        };
        if files
            .iter()
            .any(|(_, file)| file.language().name == language.name)
        {
            let source = Source::new(name.clone(), text);
            match runner
                .build_source(language, &source, problem.task.signature())?
                .program
            {
                Ok(program) => exams.push((name, program)),
                Err(fault) => bail!(ExamError { name, fault }),
            }
        }
    }
    Ok(exams)
}

/// A folder's reference, unless it remembers its answers, which would make its time
/// meaningless.
fn reference<'a>(
    problem: &'a Problem,
    workloads: &[Workload],
    runner: &Runner,
) -> Result<Option<(&'a Path, &'a Program)>> {
    match problem.task.cases.built_reference(runner)? {
        Some((path, program)) if !remembers_answers(program, workloads, runner.time_limit)? => {
            Ok(Some((path, program)))
        }
        _ => Ok(None),
    }
}

fn approach<'a>(
    lesson: &Lesson,
    index: usize,
    workloads: &'a [Workload],
    passes: &'a [Pass],
) -> Contestant<'a> {
    let approach = &lesson.approaches[index];
    Contestant {
        name: approach.name.clone(),
        label: approach.name.clone(),
        complexity: approach.time,
        sampler: Box::new(ApproachSampler {
            approach: index,
            workloads,
            passes,
        }),
    }
}
