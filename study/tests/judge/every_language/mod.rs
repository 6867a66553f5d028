//! What each language's driver and toolchain must do for itself.
//!
//! A test with a Kotlin or a Swift file belongs here, since `.ci/kotlin` and
//! `.ci/swift` run no other module.

mod compare;
#[cfg(target_os = "linux")]
mod confinement;
mod faults;
mod forms;
mod state;
#[cfg(unix)]
mod toolchains;
