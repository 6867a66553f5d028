//! Which calls to make of a file, and its verdict.
//!
//! The site gives each call a process of its own. That is far too slow for a
//! million cases, so the judge makes many calls in one process, and repeats a
//! failure in a new one before it believes it. `docs/judge.md` has the rules, and
//! `docs/architecture.md` a glossary of the words used here.
//!
//! `search`, `cause`, `harsh` and `bounds` decide which calls to make. They see
//! processes and time only through [`machine::Machine`], so their tests need neither.

mod bounds;
mod calls;
mod cause;
mod clues;
mod exam_solution;
#[cfg(test)]
mod fake;
mod findings;
mod harsh;
mod judgement;
mod machine;
mod picks;
#[cfg(test)]
mod properties;
mod search;
mod slowness;

use std::{path::Path, sync::Arc, thread, time::Duration};

use anyhow::Result;
use indicatif::ProgressBar;

use crate::{
    problem::{Basis, Caveat, FailedCase, Problem, Role, Suite, SuiteBuilder, Task},
    reading::arguments::Given,
    runner::{self, Fault, Program, Remark, Runner},
    values::answer,
};
pub use calls::{Alone, Call};
use calls::{Caller, NotLoaded};
pub use clues::{Clue, WrongLength};
use exam_solution::ExamSolution;
pub use findings::{Findings, Isolation};
pub use judgement::{Judgement, Verdict};
use machine::RealMachine;
use search::Search;
#[cfg(test)]
pub use slowness::TimeAt;
pub use slowness::{Slowness, Yardstick};

/// Which inputs to run.
pub enum Scope {
    All,
    Examples,
    Given(Vec<Given>),
}

pub struct Judge<'a> {
    pub runner: &'a Runner,
    /// How many processes one file may have at once.
    pub shards: usize,
    /// The time that one file gets for the ordinary cases: `--budget`.
    pub budget: Duration,
    /// Counts the calls made.
    pub progress: ProgressBar,
}

impl Judge<'_> {
    /// An error means that the file could not be judged, not that it is wrong.
    pub fn judge(&self, problem: &Problem, file: &Path, scope: &Scope) -> Result<Judgement> {
        let task = &problem.task;
        // Making a million cases takes about as long as building a file, so do both at
        // once.
        let (suite, build) = thread::scope(|threads| {
            let build = threads.spawn(|| self.runner.build(file, task.signature()));
            (self.suite(task, scope), build.join().expect("no panic"))
        });
        let (build, mut suite) = (build?, suite?);
        let mut judgement = match build.program {
            Ok(mut program) => {
                program.answer_type = task.answer_type();
                if program.language().rounds_wide_integers
                    && let Some(narrow) = suite.without_wide_cases()
                {
                    suite = Arc::new(narrow);
                }
                let is_quick = matches!(scope, Scope::Examples);
                let mut judgement = self.reviewed_search(problem, &program, suite, is_quick)?;
                self.check_bounds(&program, &mut judgement)?;
                Judgement {
                    program: Some(program),
                    ..judgement
                }
            }
            Err(fault) => Judgement::new(suite, Err(fault), Vec::new()),
        };
        judgement.was_confined = self.runner.is_confined;
        if build.remarks.contains(&Remark::WholeProgram) {
            // The file reads standard input and has no `solution`. So drop the advice
            // to move the line that reads, which would not help.
            judgement
                .remarks
                .retain(|remark| *remark != Remark::WantedInput);
        }
        judgement.remarks.extend(build.remarks);
        if judgement.verdict().is_rejection() {
            judgement.diagnose(problem.lesson.as_ref());
        } else {
            judgement.remarks.retain(|remark| !remark.is_only_a_hint());
        }
        Ok(judgement)
    }

    /// Judges a built file on a suite. Before a failure is blamed on the file, the task
    /// reviews it, since a misread example table or a faulty reference could be the
    /// cause. If the review gives a corrected suite, the file is judged again.
    pub fn reviewed_search(
        &self,
        problem: &Problem,
        program: &Program,
        mut suite: Arc<Suite>,
        is_quick: bool,
    ) -> Result<Judgement> {
        let exam_solution = ExamSolution::of(problem, program.language(), self.runner);
        let machine = RealMachine {
            program,
            checks: None,
            exam_solution: exam_solution.as_ref(),
            progress: &self.progress,
        };
        loop {
            let judgement = self.search(&machine, suite, is_quick)?;
            let Some(Alone { call, .. }) = judgement.failure() else {
                return Ok(judgement);
            };
            let failure = FailedCase {
                suite: &judgement.suite,
                id: call.id,
                outcome: &call.outcome,
                program,
            };
            match problem.task.cases.review(&failure, self.runner)? {
                Some(better) => suite = better,
                None => return Ok(judgement),
            }
        }
    }

    /// Uses the first of the language's builds with checks that works on this machine.
    fn check_bounds(&self, program: &Program, judgement: &mut Judgement) -> Result<()> {
        let builds = program.language().checks;
        let Ok(findings) = &mut judgement.findings else {
            return Ok(());
        };
        for checks in builds {
            if !checks.build(program)? {
                continue;
            }
            let machine = RealMachine {
                program,
                checks: Some(checks),
                exam_solution: None,
                progress: &self.progress,
            };
            let caller = Caller::new(&machine, &judgement.suite, self.runner.time_limit);
            let Err(error) = bounds::check(caller, findings, self.budget / 3) else {
                return Ok(());
            };
            // A bad access in the top-level code is the file's fault. Any other failure
            // to start is the sanitizer's own, and the next build is tried.
            if let NotLoaded(fault @ Fault::BadAccess(_)) = error.downcast()? {
                if findings.confirmed().next().is_none() {
                    judgement.findings = Err(fault);
                }
                return Ok(());
            }
        }
        if !builds.is_empty() {
            judgement.remarks.push(Remark::BoundsUnchecked);
        }
        Ok(())
    }

    fn suite(&self, task: &Task, scope: &Scope) -> Result<Arc<Suite>> {
        let inputs = match scope {
            Scope::All => return task.cases.all(self.runner),
            Scope::Examples => return Ok(Arc::new(task.cases.examples())),
            Scope::Given(inputs) => inputs,
        };
        let mut builder = SuiteBuilder::default();
        let mut pasted = Vec::new();
        let mut is_overruled = false;
        let approximate = task.cases.examples().approximate;
        for given in inputs {
            let mut expected = task.cases.answer(&given.arguments, self.runner)?;
            if let Some(right) = &expected {
                let unneeded = given.pasted_answer().ok().flatten();
                is_overruled |=
                    unneeded.is_some_and(|its| !answer::matches(right, &its, approximate));
            } else {
                expected = given.pasted_answer()?;
                pasted.extend(expected.clone());
            }
            builder.push(Role::Example, 0, &given.arguments, expected.as_ref());
        }
        let mut suite = builder.finish(Basis::Given);
        suite.approximate = approximate || pasted.iter().any(answer::holds_fraction);
        suite
            .caveats
            .extend((!pasted.is_empty()).then_some(Caveat::PastedAnswer));
        suite
            .caveats
            .extend(is_overruled.then_some(Caveat::WrongPastedAnswer));
        Ok(Arc::new(suite))
    }

    fn search(
        &self,
        machine: &RealMachine,
        suite: Arc<Suite>,
        is_quick: bool,
    ) -> Result<Judgement> {
        let mut search = Search {
            caller: Caller::new(machine, &suite, self.runner.time_limit),
            findings: Findings::new(&suite),
            shards: self.shards,
        };
        let searched = match suite.basis {
            Basis::Given => search.try_each(),
            _ => search.run(self.budget, is_quick),
        };
        let mut findings = Ok(search.findings);
        if let Err(error) = searched {
            let NotLoaded(fault) = error.downcast()?;
            // A file may load in one process and fail to in a later one. If a case has
            // already failed, that tells the learner more, and is kept.
            if findings
                .as_ref()
                .is_ok_and(|findings| findings.confirmed().next().is_none())
            {
                runner::check_toolchain(machine.program)?;
                findings = Err(fault);
            }
        }
        let remarks = search.caller.remarks.into_inner().expect("no panic");
        Ok(Judgement::new(suite, findings, remarks))
    }
}
