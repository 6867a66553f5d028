//! What keeps a file from being run, and is not the file's fault.

use std::sync::Arc;

use super::{calls::Fault, package::Package};

/// The error that Ctrl-C and its like turn into, so that destructors clean up.
#[derive(Debug)]
pub struct Interrupted;

/// Something that is not installed. When a whole repository is judged, the files that
/// need it are skipped and the rest are still judged.
#[derive(Clone, Debug)]
pub enum Missing {
    Tool {
        name: &'static str,
        package: Package,
    },
    /// A library that the site offers and this machine lacks, such as `numpy`.
    Package {
        language: &'static str,
        name: String,
    },
}

#[derive(Debug)]
pub enum MachineError {
    UnknownExtension {
        known: Vec<&'static str>,
    },
    /// Even a trivial right file fails, in this way.
    BrokenToolchain {
        language: &'static str,
        tools: Vec<&'static str>,
        packages: Vec<Package>,
        fault: Box<Fault>,
    },
    /// A trivial right file fails in this way, but only when it is confined.
    WorksOnlyUnconfined {
        language: &'static str,
        fault: Box<Fault>,
    },
    CompilerCrashed {
        language: &'static str,
        fault: Box<Fault>,
    },
    UnknownMessage(String),
    /// Preparing the toolchain failed in this way, perhaps for an earlier file.
    Unprepared(Arc<anyhow::Error>),

    // The operating system's words follow each of these.
    CannotStart(String),
    CannotStartConfined(String),
    CannotMakeFolder,
    CannotWrite,
}
