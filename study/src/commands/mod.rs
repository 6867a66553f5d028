//! One module for each command.

pub mod compare;
pub mod completions;
pub mod explain;
pub mod list;
pub mod show;
pub mod solve;
