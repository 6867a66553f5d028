//! The search's only way to processes and to the clock.

use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;

use crate::{
    parallel,
    runner::{self, Listener, Program, Request, Run},
};

/// The tests have a fake one.
pub trait Machine: Sync {
    /// As [`Program::run`].
    fn run(&self, request: &Request, listener: &mut Listener) -> Result<Run>;
    fn now(&self) -> Duration;
    /// Does the jobs numbered from 0 to `count`, all at once.
    fn side_by_side<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T>;
}

pub struct Real<'a> {
    pub program: &'a Program,
    /// Counts the calls made.
    pub progress: &'a ProgressBar,
}

impl Machine for Real<'_> {
    fn run(&self, request: &Request, listener: &mut Listener) -> Result<Run> {
        // Counted up here, because the bar is too slow to hear of every call.
        let mut answered = 0;
        let run = self.program.run(request, &mut |reply| {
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
        runner::now()
    }

    fn side_by_side<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
        parallel::map((0..count).collect(), count, job)
    }
}
