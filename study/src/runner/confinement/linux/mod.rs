//! Confinement on Linux, which needs neither root nor `unsafe`.
//!
//! A thread can give up rights for good, and a process that it starts inherits the
//! loss. So each process is started by a short-lived thread that has first
//! restricted itself.

mod files;
mod system_calls;
#[cfg(test)]
mod tests;

use std::{io, path::Path, sync::LazyLock, thread};

use anyhow::Result;
use landlock::ABI;
use rustix::{
    process::{DumpableBehavior, set_dumpable_behavior},
    thread::{CapabilitySet, CapabilitySets, set_capabilities},
};

use super::Confinement;

/// The newest version of Landlock that this code is written for. An older kernel
/// enforces the part that it knows, and `system_calls` makes up for the rest.
const NEWEST: ABI = ABI::V6;

/// False on a kernel without Landlock, and in a container that forbids it.
pub fn is_available() -> bool {
    static WORKS: LazyLock<bool> = LazyLock::new(|| {
        let trial = Confinement {
            scratch: Path::new("/dev/null"),
            readable: Vec::new(),
            is_compiler: false,
        };
        trial.around(|| Ok(())).is_ok()
    });
    *WORKS
}

impl Confinement<'_> {
    /// Confines the process that `start` starts.
    pub fn around<T: Send>(&self, start: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
        self.around_with(NEWEST, start)
    }

    fn around_with<T: Send>(
        &self,
        landlock: ABI,
        start: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let restricted = || {
            self.restrict_this_thread(landlock)
                .map_err(io::Error::other)?;
            start()
        };
        thread::scope(|threads| threads.spawn(restricted).join().expect("no panic"))
    }

    fn restrict_this_thread(&self, landlock: ABI) -> Result<()> {
        // Until this thread ends, the new process has the same restrictions as a thread
        // of ours, and could otherwise read our memory and environment through `/proc`.
        set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        files::restrict(self, landlock)?;
        system_calls::restrict(self.is_compiler, files::shields_from_signals(landlock))?;

        // Root loses its special rights, such as that of rebooting.
        let none = CapabilitySet::empty();
        let capabilities = CapabilitySets {
            effective: none,
            permitted: none,
            inheritable: none,
        };
        Ok(set_capabilities(None, capabilities)?)
    }
}
