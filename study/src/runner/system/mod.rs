//! All that differs between operating systems. Each file offers the same items.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod this;

mod exit;

pub use exit::{Exit, LikelyCause};
pub use this::{
    Group, PROCESSOR_CLOCK_TICK, describe, end_strays, prepare, processor_time,
    shared_temporary_folder, unlock,
};
