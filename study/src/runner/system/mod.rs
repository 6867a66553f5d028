//! All that differs between operating systems. Each file offers the same items.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod this;

pub use this::{Group, PYTHONS, describe, end_strays, prepare, unlock};

/// What a crash most often means.
const BAD_ACCESS: &str = "That is a bad memory access, a stack overflow or too much memory.";
const DIVISION: &str = "That is most often a division by zero.";
const TRAP: &str = "That is most often a failed check: an index out of range, an overflow, \
    a nil that was unwrapped, too much memory or a missing `return`.";
