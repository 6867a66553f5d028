//! A file that has been copied into a temporary folder and built.
//!
//! The copy has a fixed name, so no path of the user's reaches a command line or
//! generated code. Messages get the real name put back.

use std::{borrow::Cow, ops::RangeInclusive, path::Path, sync::Arc, time::Duration};

use anyhow::Result;
use serde_json::value::RawValue;

use super::{
    calls::Fault,
    confinement::{self, Confinement},
    language::{Language, Seeding},
    process::Output,
    stopwatch::Stopwatch,
    temporary::TemporaryFolder,
    toolchain::Toolchain,
    tools::ToolFailure,
};
use crate::values::{Parameter, Type, answer};

/// The function to call.
#[derive(Clone, Copy)]
pub enum Signature<'a> {
    /// `solution`, with its arguments in this order.
    InOrder(&'a [Parameter]),
    /// `solution`, which may declare these parameters in another order.
    ByName(&'a [Parameter]),
    /// `generate(n)`.
    Generator,
}

impl<'a> Signature<'a> {
    pub(super) fn function(self) -> &'static str {
        match self {
            Self::InOrder(_) | Self::ByName(_) => "solution",
            Self::Generator => "generate",
        }
    }

    pub(super) fn parameters(self) -> &'a [Parameter] {
        match self {
            Self::InOrder(parameters) | Self::ByName(parameters) => parameters,
            Self::Generator => &[],
        }
    }
}

pub struct Program {
    // Before `toolchain`, so that it is dropped first: that one's folder holds it.
    pub(super) folder: TemporaryFolder,
    pub(super) toolchain: Arc<Toolchain>,
    pub(super) is_confined: bool,
    /// The line that built it, if its language has a compiler.
    pub(super) build_line: String,
    /// The learner's name for the file.
    pub(super) name: String,
    pub(super) function: &'static str,
    /// Only a generator has it.
    pub(super) seeding: Option<&'static Seeding>,
    /// For the file's top-level code.
    pub(super) load_limit: Duration,
    /// For each of its parameters, which argument it takes, if not in order.
    pub(super) order: Option<Vec<usize>>,
    /// How many arguments the function is declared to take, if that can be told.
    pub arity: Option<RangeInclusive<usize>>,
    /// The type of the problem's answers, once that is known.
    pub answer_type: Type,
    pub(super) stopwatch: Stopwatch,
}

impl Program {
    pub fn language(&self) -> &'static Language {
        self.toolchain.tools.language
    }

    /// How long its processes have run so far. Waiting for a turn is not counted.
    pub fn time_used(&self) -> Duration {
        self.stopwatch.elapsed()
    }

    /// Runs a line of the language's entry in the program's folder.
    pub(super) fn compile(&self, line: &str) -> Result<Result<Output, ToolFailure>> {
        let folder = self.folder.path();
        let confinement = self.confinement(folder, true);
        self.toolchain
            .tools
            .compile(line, folder, confinement.as_ref())
    }

    /// For a process that works in `scratch`. The folders of other files are out of its reach.
    pub(super) fn confinement<'a>(
        &self,
        scratch: &'a Path,
        is_compiler: bool,
    ) -> Option<Confinement<'a>> {
        let own_folder = [self.folder.path().to_owned()];
        self.is_confined.then(|| Confinement {
            scratch,
            readable: [&self.toolchain.readable[..], &own_folder].concat(),
            is_compiler,
        })
    }

    /// Marks a fault that may have come of being confined.
    pub(super) fn noting_denial(&self, fault: Fault) -> Fault {
        if self.is_confined && fault.text().is_some_and(confinement::is_denial) {
            Fault::Denied(Box::new(fault))
        } else {
            fault
        }
    }

    pub(super) fn in_learners_terms(&self, message: &str) -> String {
        self.language().in_learners_terms(message, &self.name)
    }

    /// An answer as the site would compare it.
    pub(super) fn as_compared<'a>(&self, answer: &'a str) -> Cow<'a, str> {
        if self.language().booleans_are_integers {
            answer::with_booleans_as(&self.answer_type, answer)
        } else {
            answer.into()
        }
    }

    /// The calls as a driver reads them.
    pub(super) fn lines(&self, calls: &[&str]) -> Result<String> {
        let mut text = String::with_capacity(calls.iter().map(|call| call.len() + 1).sum());
        for call in calls {
            match &self.order {
                None => text.push_str(call),
                Some(order) => {
                    let arguments: Vec<&RawValue> = serde_json::from_str(call)?;
                    let reordered: Vec<_> = order.iter().map(|&index| arguments[index]).collect();
                    text.push_str(&serde_json::to_string(&reordered)?);
                }
            }
            text.push('\n');
        }
        Ok(text)
    }
}
