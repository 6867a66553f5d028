//! Builds a file and calls a function in it. Knows no problem.
//!
//! A [`Runner`] builds a [`Program`], and [`run`] is the one primitive: *make
//! these calls in one new process, and tell how each ended*. The other end of
//! that process is a driver; see `docs/drivers.md`.
//!
//! From the bottom up:
//!
//! - `system`, `process`, `capture` and `temporary` start and clean up processes;
//! - `confinement` keeps them away from the user's files;
//! - `languages` says what to run for each language, and `tools` finds its
//!   `installation`, or names the `package` that is missing;
//! - `toolchain` builds a language's driver, which `cache` keeps;
//! - `compile` builds a file against that driver, and `checked` once more with checks;
//! - `launch` starts a driver, and `session` talks to it;
//! - `builder` ties these together, and tells a bad file from a bad machine.

mod builder;
mod cache;
mod calls;
mod capture;
mod checked;
mod compile;
pub mod confinement;
pub mod cores;
mod declaration;
mod errors;
mod installation;
mod language;
pub mod languages;
mod launch;
mod only_code;
mod package;
mod process;
mod program;
mod replies;
mod session;
mod silence;
mod source;
mod stopwatch;
mod system;
mod temporary;
#[cfg(test)]
mod tests;
mod toolchain;
mod tools;

pub use builder::{Runner, check_toolchain};
#[cfg(test)]
pub use calls::Reply;
pub use calls::{BadAccess, BadAccessKind, Fault, Listener, Remark, Request, Run};
pub use checked::Checks;
pub use errors::{Interrupted, MachineError, Missing};
pub use language::Language;
pub use package::{Install, Package};
pub use process::{interrupt, like_a_process};
pub use program::{Program, Signature};
pub use replies::{MAX_REPLY, is_cut};
pub use session::{Session, run, run_checked};
pub use source::Source;
pub use system::{Exit, LikelyCause, processor_time};
