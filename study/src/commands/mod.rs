//! One module for each command.

pub mod compare;
pub mod completions;
pub mod explain;
pub mod judge;
mod judging;
pub mod list;
pub mod new;
pub mod show;
pub mod solve;
