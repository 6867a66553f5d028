//! The few environment variables that a compiler or a judged file gets.
//!
//! Others may hold tokens and passwords, which a file could put into its report.

use std::{env, ffi::OsString};

/// Each says where something is installed, and toolchains fail without them.
const PASSED_ON: &[&str] = &[
    "HOME",
    "LD_LIBRARY_PATH",
    "PYTHONHOME",
    "PYTHONUSERBASE",
    // macOS
    "DEVELOPER_DIR",
    "SDKROOT",
    // Windows
    "APPDATA",
    "COMSPEC",
    "LIB",
    "PATHEXT",
    "ProgramData",
    "ProgramFiles",
    "ProgramFiles(x86)",
    "SystemDrive",
    "SystemRoot",
    "USERPROFILE",
];

pub fn short_list() -> impl Iterator<Item = (&'static str, OsString)> {
    PASSED_ON
        .iter()
        .filter_map(|&name| Some((name, env::var_os(name)?)))
}
