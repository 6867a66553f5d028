//! The search's only way to processes and to the clock.
//!
//! Its tests put a fake in this place, on which an endless loop or an hour's
//! search takes no time.

use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;

use super::exam_solution::ExamSolution;
use crate::{
    parallel,
    runner::{self, Checks, Listener, Program, Request, Run},
};

pub trait Machine: Sync {
    /// As [`runner::run`].
    fn run(&self, request: &Request, listener: &mut Listener) -> Result<Run>;
    /// The time that the file has had so far, which is what spends its budget.
    fn now(&self) -> Duration;
    /// Does the jobs numbered from 0 to `count`, all at once.
    fn all_at_once<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T>;

    /// Whether the problem has an exam solution in the file's language.
    fn has_exam_solution(&self) -> bool {
        false
    }

    /// As [`ExamSolution::time`].
    fn time_exam_solution(&self, _arguments: &str, _limit: Duration) -> Result<Option<Duration>> {
        Ok(None)
    }
}

pub struct RealMachine<'a> {
    pub program: &'a Program,
    /// If given, the program's build with bounds checks is run instead of its plain
    /// build.
    pub checks: Option<&'a Checks>,
    pub exam_solution: Option<&'a ExamSolution<'a>>,
    /// Counts the calls made.
    pub progress: &'a ProgressBar,
}

impl Machine for RealMachine<'_> {
    fn run(&self, request: &Request, listener: &mut Listener) -> Result<Run> {
        // Counted up here, because the bar is too slow to hear of every call.
        let mut answered = 0;
        let run = runner::run_checked(self.program, self.checks, request, &mut |reply| {
            match reply {
                Some(_) => answered += 1,
                None => self.progress.inc(std::mem::take(&mut answered)),
            }
            listener(reply)
        });
        self.progress.inc(answered);
        run
    }

    fn now(&self) -> Duration {
        self.program.time_used()
    }

    fn all_at_once<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
        parallel::map((0..count).collect(), count, job)
    }

    fn has_exam_solution(&self) -> bool {
        self.exam_solution.is_some()
    }

    fn time_exam_solution(&self, arguments: &str, limit: Duration) -> Result<Option<Duration>> {
        self.exam_solution
            .map_or(Ok(None), |exam| exam.time(arguments, limit))
    }
}
