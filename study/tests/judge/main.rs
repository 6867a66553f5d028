//! `study judge` and `study compare` on files, through the real binary and the
//! real toolchains. The search itself is tested in `src/judge/properties.rs`.

mod bare_python;
mod cache;
mod classics;
mod compare;
#[cfg(target_os = "linux")]
mod confinement;
mod consent;
mod cpp;
mod desk;
mod doubt;
mod every_language;
mod exams;
mod extremes;
mod faults;
mod folders;
mod forms;
mod generated;
mod given;
mod group;
mod guesses;
mod korean;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(unix)]
mod machine;
mod mistakes;
mod pasted;
mod reports;
mod seeds;
mod selection;
mod sizes;
mod skips;
mod sources;
mod state;
#[cfg(windows)]
mod windows;
