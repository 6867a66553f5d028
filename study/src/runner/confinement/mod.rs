//! Keeping a judged file away from all that is the user's.
//!
//! The site runs code in a box with no network, so a right solution needs only its
//! toolchain and a scratch folder. `docs/confinement.md` says what is prevented.
//!
//! Every system withholds the [`environment`]. The rest needs 64-bit Linux.

pub mod environment;
#[cfg_attr(
    all(target_os = "linux", target_pointer_width = "64"),
    path = "linux/mod.rs"
)]
#[cfg_attr(
    not(all(target_os = "linux", target_pointer_width = "64")),
    path = "elsewhere.rs"
)]
mod this_system;

use std::path::{Path, PathBuf};

pub use this_system::is_available;

/// What one process, and all that it starts, may use.
#[cfg_attr(
    not(all(target_os = "linux", target_pointer_width = "64")),
    expect(dead_code)
)]
pub struct Confinement<'a> {
    /// The only folder in which it can write.
    pub scratch: &'a Path,
    /// What it can read and run, besides the system's programs and libraries.
    pub readable: Vec<PathBuf>,
    /// A compiler reads a learner's code but does not run it, so it may also mark
    /// its output as a program.
    pub is_compiler: bool,
}

/// Whether a toolchain's message has the words for something that confinement denies.
pub fn is_denial(message: &str) -> bool {
    [
        "Permission denied",
        "Operation not permitted",
        // Node's, Java's and Swift's own words.
        "EACCES",
        "EPERM",
        "AccessDeniedException",
        "have permission",
        // Without a socket, a host's name cannot be looked up.
        "socket.gaierror",
        "in name resolution",
        "getaddrinfo",
        "UnknownHostException",
    ]
    .iter()
    .any(|words| message.contains(words))
}
