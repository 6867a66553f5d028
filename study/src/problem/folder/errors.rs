//! What can be wrong with a folder's set-up. Each ends in status 2.

use std::{path::PathBuf, sync::Arc};

use serde_json::Value;

use crate::{problem::caveat::Caveat, reading::OddCell, runner::Fault, values::WrongType};

#[derive(Debug)]
pub enum SetupError {
    /// This file could not be built or started. This is only added as context to
    /// another error, which says why.
    CannotRun(PathBuf),
    /// The reference or the generator does not compile, or its top-level code fails.
    DoesNotLoad {
        file: PathBuf,
        fault: Fault,
    },
    /// The folder has this file in several languages.
    TwoFiles {
        folder: PathBuf,
        stem: &'static str,
    },
    GeneratorLanguage(PathBuf),
    /// The generator has no input at any size.
    NoInputs(PathBuf),
    /// The reference or the generator went wrong on one call.
    Call {
        file: PathBuf,
        arguments: String,
        misstep: Box<Misstep>,
    },
    /// The reference or the generator uses integers that its language holds only
    /// roughly, as JavaScript does above 2⁵³.
    Rounded(PathBuf),
    NothingToTime(Vec<Caveat>),
    /// The set-up is run once for all the files of its folder, and failed like this.
    ForEveryFile(Arc<anyhow::Error>),

    // In the rest, a learner's file has failed, but the set-up may be the cause.
    OddCell(OddCell),
    /// `solution` cannot take these columns as its arguments.
    Columns(Vec<String>),
    /// `solution` takes the examples, but cannot take this input.
    InputDoesNotFit {
        arguments: String,
        is_generated: bool,
        /// The first of its integers that needs more than 32 bits.
        wide_integer: Option<i64>,
    },
}

#[derive(Debug)]
pub enum Misstep {
    Fault(Fault),
    OverlongInteger(String),

    // Of the reference.
    WrongOnExample {
        expected: Value,
        actual: Value,
    },
    /// Such as `None` or a set.
    NoAnswer(Value),
    WrongAnswerType(WrongType),
    AnswersDiffer,

    // Of the generator.
    NotArguments {
        names: Vec<String>,
        returned: Value,
    },
    WrongArgumentType {
        name: String,
        wrong: WrongType,
    },
}
