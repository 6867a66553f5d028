//! Who is timed: the approaches, or else the files that pass the judge beside
//! their yardsticks.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;
use serde::Serialize;

use super::labels::labels;
use crate::{
    commands::judging::{self, Limits},
    judge::{Judge, Judgement, Scope, Verdict},
    problem::{Entry, Workload},
    runner::{Interrupted, Program, Source, Workshop, language::Language},
    terminal,
    timing::{self, ApproachTimer, Contestant, FileTimer, Ranking},
};

const APPROACHES_BUDGET: Duration = Duration::from_secs(7);
/// For up to six files and exam solutions. Each further one adds a sixth.
const FILES_BUDGET: Duration = Duration::from_secs(24);

#[derive(Default)]
pub struct Field {
    pub rankings: Vec<Ranking>,
    pub timed: Vec<Timed>,
    pub untimed: Vec<Untimed>,
}

/// A file of the learner's, by its index among the contestants.
pub struct Timed {
    pub who: usize,
    pub language: &'static str,
    /// The exam solution in its language or, for Rust, the fastest approach.
    pub yardstick: Option<usize>,
}

#[derive(Serialize)]
pub struct Untimed {
    pub file: String,
    /// `None` if it could not be judged.
    verdict: Option<Verdict>,
    keeps_state: bool,
    pub reason: String,
}

impl Untimed {
    fn new(file: &Path, judgement: Option<&Judgement>) -> Self {
        let verdict = judgement.map(Judgement::verdict);
        let keeps_state = judgement.is_some_and(Judgement::keeps_state);
        let reason = match verdict {
            None => "it could not be judged".into(),
            Some(verdict) if verdict.is_rejection() => {
                format!("{verdict}; `study judge` tells more")
            }
            _ if keeps_state => "it keeps state, so its calls cannot share a process".into(),
            _ => "a call failed while it was being timed, but not when it was judged again".into(),
        };
        Self {
            file: file.to_string_lossy().into_owned(),
            verdict,
            keeps_state,
            reason,
        }
    }

    pub fn status(&self) -> u8 {
        self.verdict
            .map_or(2, |verdict| verdict.is_rejection().into())
    }
}

impl Field {
    pub fn measure(
        entry: &Entry,
        files: &[PathBuf],
        scope: &Scope,
        limits: &Limits,
    ) -> Result<Self> {
        let workshop = limits.workshop();
        let workloads = entry.inputs.workloads(&workshop)?;
        let mut field = Self::default();
        if files.is_empty() {
            let approaches = (0..entry.approaches.len()).map(|index| approach(entry, index));
            field.rankings = timing::rank(
                &workloads,
                approaches.collect(),
                APPROACHES_BUDGET,
                &progress(),
            )?
            .rankings;
            return Ok(field);
        }

        let (mut passed, mut interrupted) = (Vec::new(), None);
        let work = |judge: &Judge, file| (file, judge.judge(entry, file, scope));
        let paths = files.iter().map(PathBuf::as_path).collect();
        judging::side_by_side(limits, &workshop, paths, work, |(file, judged)| {
            match judged {
                Ok(judged) if judged.verdict().is_rejection() || judged.keeps_state() => {
                    field.untimed.push(Untimed::new(file, Some(&judged)));
                }
                Ok(judged) => passed.extend(judged.program.map(|program| (file, program))),
                Err(error) if error.is::<Interrupted>() => interrupted = Some(error),
                Err(error) => {
                    terminal::print_error(
                        &error.context(format!("cannot judge {}", terminal::path(file))),
                    );
                    field.untimed.push(Untimed::new(file, None));
                }
            }
            interrupted.is_none()
        });
        interrupted.map_or(Ok(()), Err)?;
        if !passed.is_empty() {
            field.time(entry, &workloads, &passed, &workshop, limits.budget)?;
        }
        Ok(field)
    }

    fn time(
        &mut self,
        entry: &Entry,
        workloads: &[Workload],
        files: &[(&Path, Program)],
        workshop: &Workshop,
        budget: Duration,
    ) -> Result<()> {
        let progress = progress();
        let exams = exams(entry, files, workshop)?;
        let contestant = |name: String, label, program| Contestant {
            name,
            label,
            complexity: "",
            timer: Box::new(FileTimer::new(program, workshop.time_limit)),
        };
        let paths: Vec<_> = files.iter().map(|file| file.0).collect();
        let mut contestants = Vec::new();
        for ((path, program), label) in files.iter().zip(labels(&paths)) {
            contestants.push(contestant(
                path.to_string_lossy().into_owned(),
                label,
                program,
            ));
        }
        for (name, program) in &exams {
            contestants.push(contestant(name.clone(), name.clone(), program));
        }
        let timing_budget = FILES_BUDGET
            .min(budget)
            .mul_f64(timing::real(contestants.len().max(6)) / 6.0);
        let fastest = entry.approaches.len().checked_sub(1).map(|index| {
            contestants.push(approach(entry, index));
            contestants.len() - 1
        });

        let ranked = timing::rank(workloads, contestants, timing_budget, &progress)?;
        self.rankings = ranked.rankings;
        let failed_on = |who| {
            ranked
                .dropped
                .iter()
                .find(|out| out.0 == who)
                .map(|out| &workloads[out.1])
        };
        let judge = Judge {
            workshop,
            shards: 1,
            budget,
            progress: ProgressBar::hidden(),
        };
        for (who, (path, program)) in files.iter().enumerate() {
            if let Some(workload) = failed_on(who) {
                let judgement = judge.search(program, Arc::clone(&workload.cases), true)?;
                self.untimed.push(Untimed::new(path, Some(&judgement)));
                continue;
            }
            let language = program.language().name;
            let exam = exams
                .iter()
                .position(|exam| exam.1.language().name == language);
            let yardstick = exam
                .map(|exam| files.len() + exam)
                .or(fastest.filter(|_| language == "Rust"));
            self.timed.push(Timed {
                who,
                language,
                yardstick: yardstick.filter(|&who| failed_on(who).is_none()),
            });
        }
        Ok(())
    }
}

/// The exam solution in each language of the files, built.
fn exams(
    entry: &Entry,
    files: &[(&Path, Program)],
    workshop: &Workshop,
) -> Result<Vec<(String, Program)>> {
    let mut exams = Vec::new();
    for (extension, text) in entry.exams {
        let name = format!("exam.{extension}");
        let is_used = |language: &&Language| {
            files
                .iter()
                .any(|file| file.1.language().name == language.name)
        };
        if let Some(language) = Language::of(Path::new(&name)).filter(is_used) {
            let built = workshop.build_source(
                language,
                &Source::new(name.clone(), text),
                &entry.signature(),
            )?;
            let program = built
                .map_err(|unbuilt| anyhow!("{name} does not compile:\n{}", unbuilt.message))?;
            exams.push((name, program));
        }
    }
    Ok(exams)
}

fn approach(entry: &Entry, index: usize) -> Contestant<'static> {
    let approach = &entry.approaches[index];
    Contestant {
        name: approach.name.into(),
        label: approach.name.into(),
        complexity: approach.time,
        timer: Box::new(ApproachTimer(index)),
    }
}

/// It has no thread to redraw it: a second thread slows every allocation.
fn progress() -> ProgressBar {
    terminal::progress(Some(100), "timing")
}
