//! A folder's `reference` or `inputs` file. Its faults are never the learner's,
//! so each is an error that names the file.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow};

use crate::{
    runner::{Fault, Program, Request, Signature, Workshop},
    terminal::{self, clipped},
};

pub struct Helper {
    path: PathBuf,
    program: Program,
    limit: Duration,
}

/// The answers to the first of some calls, and what ended the rest.
pub struct Answers {
    pub texts: Vec<String>,
    pub slowest: Duration,
    pub fault: Option<Fault>,
}

impl Helper {
    pub fn build(path: &Path, signature: &Signature, workshop: &Workshop) -> Result<Self> {
        let name = terminal::path(path);
        let built = workshop
            .build(path, signature)
            .with_context(|| format!("cannot run {name}"))?;
        Ok(Self {
            path: path.to_owned(),
            program: built
                .map_err(|unbuilt| anyhow!("{name} does not compile:\n{}", unbuilt.message))?,
            // A tight limit is meant for the learner's file.
            limit: workshop.time_limit.max(Duration::from_secs(10)),
        })
    }

    /// Makes calls in one process, until they have taken `budget` together.
    pub fn call(&self, calls: &[&str], budget: Duration) -> Result<Answers> {
        let request = Request {
            calls,
            limit: self.limit,
            exclusive: false,
        };
        let (mut texts, mut slowest, mut spent) = (Vec::new(), Duration::ZERO, Duration::ZERO);
        let run = self.program.run(&request, &mut |reply| {
            if let Some(reply) = reply {
                texts.push(reply.text.to_owned());
                (slowest, spent) = (slowest.max(reply.time), spent + reply.time);
            }
            spent < budget
        });
        let run = run.with_context(|| format!("cannot run {}", terminal::path(&self.path)))?;
        match run.fault {
            Some(fault) if !run.loaded => {
                self.program.check_toolchain()?;
                Err(anyhow!(
                    "{} does not load:\n{}",
                    terminal::path(&self.path),
                    fault.message()
                ))
            }
            fault => Ok(Answers {
                texts,
                slowest,
                fault,
            }),
        }
    }

    /// Makes one call in a new process.
    pub fn call_alone(&self, arguments: &str) -> Result<String> {
        let mut answers = self.call(&[arguments], Duration::MAX)?;
        let message = answers
            .fault
            .as_ref()
            .map(Fault::message)
            .unwrap_or_default();
        answers
            .texts
            .pop()
            .ok_or_else(|| self.failure(arguments, &message))
    }

    pub fn failure(&self, arguments: &str, how: &str) -> anyhow::Error {
        let arguments = clipped(&arguments[1..arguments.len() - 1], 200);
        anyhow!(
            "{} fails on the input {arguments}\n{how}",
            terminal::path(&self.path)
        )
    }
}
