//! Running a folder's reference or generator.
//!
//! They are built and called just as a learner's file is. The difference is that
//! whatever goes wrong is an error which names the file, and not a verdict.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};

use super::errors::{Misstep, SetupError};
use crate::runner::{self, Fault, Program, Remark, Request, Runner, Signature};

/// A call that takes this long makes its size the last. At the next size,
/// quadratic code would take up to six times as long.
pub const SLOW: Duration = Duration::from_secs(1);
/// The time for all the calls of one size together.
pub const BUDGET: Duration = Duration::from_secs(2);

pub struct SetupProgram {
    pub path: PathBuf,
    pub built: Program,
    /// The time limit for one call.
    limit: Duration,
    /// Whether it returns floating-point numbers, which need not be exact.
    returns_floats: bool,
}

/// The answers to as many calls as were made, and the fault that stopped the rest, if
/// any.
#[derive(Default)]
pub struct Answers {
    pub texts: Vec<String>,
    pub slowest: Duration,
    pub fault: Option<Fault>,
}

impl SetupProgram {
    pub fn build(
        path: &Path,
        signature: Signature,
        returns_floats: bool,
        runner: &Runner,
    ) -> Result<Self> {
        let path = path.to_owned();
        let build = runner
            .build_if_defined(&path, signature)
            .with_context(|| SetupError::CannotRun(path.clone()))?;
        match build.program {
            // A tight `--time-limit` is meant for the learner's file, so a reference or
            // a generator always gets at least 10 s.
            Ok(program) => Ok(Self {
                path,
                built: program,
                returns_floats,
                limit: runner.time_limit.max(Duration::from_secs(10)),
            }),
            Err(fault) => bail!(SetupError::DoesNotLoad { file: path, fault }),
        }
    }

    /// Makes calls in one process, until they have taken [`BUDGET`] together.
    pub fn call(&self, calls: &[&str]) -> Result<Answers> {
        self.call_while(calls, self.limit, |_| true)
    }

    /// As [`Self::call`], but it also ends after an answer for which `goes_on` is
    /// false.
    ///
    /// Which cases there are must not depend on what else is running. So calls
    /// that were slow while they shared the cores are made again without sharing.
    pub fn call_while(
        &self,
        calls: &[&str],
        limit: Duration,
        goes_on: impl Fn(&str) -> bool,
    ) -> Result<Answers> {
        let mut request = Request {
            calls,
            limit,
            exclusive: false,
            afresh: false,
        };
        loop {
            let mut answers = Answers::default();
            let mut spent = Duration::ZERO;
            let run = runner::run(&self.built, &request, &mut |reply| {
                let Some(reply) = reply else { return true };
                answers.texts.push(reply.text.to_owned());
                answers.slowest = answers.slowest.max(reply.time);
                spent += reply.time;
                spent < BUDGET && goes_on(reply.text)
            });
            let run = run.with_context(|| SetupError::CannotRun(self.path.clone()))?;

            let timed_out = run.fault.as_ref().is_some_and(Fault::is_timeout);
            let was_slow = timed_out || spent >= BUDGET || answers.slowest > SLOW;
            if was_slow && run.sharers > 1 && !request.exclusive {
                request.exclusive = true;
                continue;
            }
            ensure!(
                self.returns_floats || !run.remarks.contains(&Remark::Rounded),
                SetupError::Rounded(self.path.clone())
            );
            match run.fault {
                Some(fault) if !run.loaded => {
                    runner::check_toolchain(&self.built)?;
                    bail!(SetupError::DoesNotLoad {
                        file: self.path.clone(),
                        fault
                    });
                }
                fault => return Ok(Answers { fault, ..answers }),
            }
        }
    }

    /// Makes one call in a new process.
    pub fn call_alone(&self, arguments: &str) -> Result<Result<String, Fault>> {
        let mut answers = self.call(&[arguments])?;
        Ok(answers
            .fault
            .map_or_else(|| Ok(answers.texts.remove(0)), Err))
    }

    pub fn error(&self, arguments: &str, misstep: Misstep) -> SetupError {
        SetupError::Call {
            file: self.path.clone(),
            arguments: arguments.into(),
            misstep: misstep.into(),
        }
    }
}
