//! Builds a file and calls a function in it. Knows no problem.
//!
//! A [`Workshop`] builds a [`Program`], and [`Program::run`] is the primitive:
//! make these calls in one new process, and tell how each ended. The other end
//! of that process is a driver; see `docs/drivers.md`.

mod capture;
mod declaration;
mod folder;
pub mod language;
mod process;
mod program;
mod replies;
mod session;
mod source;
mod system;
#[cfg(test)]
mod tests;
mod toolchain;

use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

pub use process::{Interrupted, interrupt};
pub use program::{Program, Signature};
pub use replies::MAX_REPLY;
pub use session::Session;
pub use source::Source;
pub use toolchain::{Missing, Workshop, copy_error};

/// The time since the first call of this function.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

pub struct Request<'a> {
    /// Each call's arguments, as a compact JSON array. Prints are kept only if
    /// there is just one call.
    pub calls: &'a [&'a str],
    /// For each call.
    pub limit: Duration,
    /// Whether to wait until no other process of ours runs, and keep it so.
    pub exclusive: bool,
}

/// What a call returned, as JSON.
#[derive(Clone, Copy)]
pub struct Reply<'a> {
    pub text: &'a str,
    /// Zero for one of many very short calls.
    pub time: Duration,
}

/// Hears each reply in order, and `None` now and then while a call is running.
/// It ends the run by returning false.
pub type Listener<'a> = dyn FnMut(Option<Reply>) -> bool + 'a;

/// How a process ended.
#[derive(Default)]
pub struct Run {
    /// Whether the file's top-level code finished.
    pub loaded: bool,
    /// What ended the call after the last reply, or else the loading.
    pub fault: Option<Fault>,
    pub prints: String,
    /// Sentences about the file.
    pub notes: Vec<String>,
    /// The most processes of ours that ran at once meanwhile, this one included.
    pub sharers: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// A syntax error, or no function to call.
    Invalid(String),
    /// An exception, a signal or an `exit`.
    Crash(String),
    /// It passed `limit`, and ran for at least `took`.
    Timeout { limit: Duration, took: Duration },
}

impl Fault {
    pub fn message(&self) -> String {
        match self {
            Self::Invalid(message) | Self::Crash(message) => message.clone(),
            Self::Timeout { limit, .. } => {
                format!("It did not finish within {} s.", limit.as_secs_f64())
            }
        }
    }
}
