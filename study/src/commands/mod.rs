//! One module for each command.

pub mod compare;
pub mod completions;
pub mod explain;
#[cfg(unix)]
pub mod judge;
pub mod list;
pub mod new;
pub mod show;
pub mod solve;
