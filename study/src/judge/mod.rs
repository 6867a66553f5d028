//! Which calls to make, and the verdict. See `docs/judge.md`.
//!
//! `search` is the policy. It sees processes and time only through
//! [`machine::Machine`], so its tests need neither.

mod calls;
mod cause;
mod clues;
#[cfg(test)]
mod fake;
mod findings;
mod judgement;
mod machine;
mod picks;
#[cfg(test)]
mod properties;
mod search;

use std::{
    path::Path,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use anyhow::Result;
use indicatif::ProgressBar;
use serde_json::Value;

use crate::{
    problem::{Basis, Entry, Role, Suite, SuiteBuilder},
    runner::{Fault, Program, Workshop},
};
pub use calls::{Alone, Call};
use calls::{Caller, NotLoaded};
pub use findings::Findings;
pub use judgement::{Judgement, Verdict};
use machine::Real;
use search::Search;

/// Which inputs to run.
pub enum Scope {
    All,
    Examples,
    Given(Vec<Value>),
}

pub struct Judge<'a> {
    pub workshop: &'a Workshop,
    /// How many processes one file may have at once.
    pub shards: usize,
    /// For one file's ordinary cases.
    pub budget: Duration,
    /// Counts the calls made.
    pub progress: ProgressBar,
}

impl Judge<'_> {
    /// An error means that the file could not be judged, not that it is wrong.
    pub fn judge(&self, entry: &Entry, file: &Path, scope: &Scope) -> Result<Judgement> {
        // Making a million cases takes about as long as building a file.
        let (suite, built) = thread::scope(|threads| {
            let built = threads.spawn(|| self.workshop.build(file, &entry.signature()));
            (self.suite(entry, scope), built.join().expect("no panic"))
        });
        let (built, mut suite) = (built?, suite?);
        let program = match built {
            Ok(program) => program,
            Err(unbuilt) => {
                return Ok(Judgement::new(
                    suite,
                    Err(Fault::Invalid(unbuilt.message)),
                    unbuilt.hints,
                ));
            }
        };

        let mut judgement = loop {
            let judgement = self.search(&program, suite, matches!(scope, Scope::Examples))?;
            match judgement.failure() {
                Some(failure)
                    if !entry.inputs.confirm(
                        &judgement.suite,
                        failure.call.id,
                        self.workshop,
                    )? =>
                {
                    suite = self.suite(entry, scope)?;
                }
                _ => break judgement,
            }
        };
        if judgement.verdict().is_rejection() {
            judgement.notes.extend_from_slice(&program.hints);
            judgement.diagnose(entry);
        }
        Ok(Judgement {
            program: Some(program),
            ..judgement
        })
    }

    fn suite(&self, entry: &Entry, scope: &Scope) -> Result<Arc<Suite>> {
        let inputs = match scope {
            Scope::All => return entry.inputs.all(self.workshop),
            Scope::Examples => return Ok(Arc::new(entry.inputs.examples())),
            Scope::Given(inputs) => inputs,
        };
        let mut builder = SuiteBuilder::default();
        for arguments in inputs {
            let expected = entry.inputs.answer(arguments, self.workshop)?;
            builder.push(Role::Example, 0, arguments, expected.as_ref());
        }
        let mut suite = builder.finish(Basis::Given);
        suite.approximate = entry.inputs.examples().approximate;
        Ok(Arc::new(suite))
    }

    /// Judges a built file on a suite, without naming clues or mistakes.
    pub fn search(&self, program: &Program, suite: Arc<Suite>, quick: bool) -> Result<Judgement> {
        let mut search = Search {
            caller: Caller {
                machine: &Real {
                    program,
                    progress: &self.progress,
                },
                suite: &suite,
                limit: self.workshop.time_limit,
                notes: Mutex::default(),
            },
            findings: Findings::new(&suite),
            shards: self.shards,
        };
        let searched = match suite.basis {
            Basis::Given => search.try_each(),
            _ => search.run(self.budget, quick),
        };
        let findings = match searched.map_err(anyhow::Error::downcast) {
            Ok(()) => Ok(search.findings),
            Err(Ok(NotLoaded(_))) if search.findings.confirmed().next().is_some() => {
                Ok(search.findings)
            }
            Err(Ok(NotLoaded(fault))) => program.check_toolchain().map(|()| Err(fault))?,
            Err(Err(error)) => return Err(error),
        };
        let notes = search.caller.notes.into_inner().expect("no panic");
        Ok(Judgement::new(suite, findings, notes))
    }
}
