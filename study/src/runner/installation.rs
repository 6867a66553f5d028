//! Where a tool is really installed, and so what a confined process may read.
//!
//! What is on `PATH` is often a launcher, as with pyenv, jenv or rustup. A launcher
//! needs the user's environment and settings, so it is asked once for the real
//! program, and from then on that one is started.

use std::{
    env::consts::EXE_EXTENSION,
    fs,
    path::{Path, PathBuf},
};

/// The parts of an installation that hold code, which are all that a confined process
/// may read of it. An installation such as `~/.local` or `~/.cargo` also holds private
/// files, such as `~/.cargo/credentials.toml`.
const LIBRARIES: &[&str] = &[
    "include",
    "lib",
    "lib64",
    "libexec",
    // A JDK's settings, Kotlin's version, and a virtual environment's base.
    "conf",
    "build.txt",
    "pyvenv.cfg",
    // The headers and the linker of conda's g++.
    "aarch64-conda-linux-gnu",
    "x86_64-conda-linux-gnu",
];

pub struct Installation {
    pub program: PathBuf,
    /// Other folders with a `lib` that it may use, such as `~/.local`.
    pub other_prefixes: Vec<PathBuf>,
}

impl Installation {
    pub fn of(program: PathBuf) -> Self {
        Self {
            program,
            other_prefixes: Vec::new(),
        }
    }

    /// With the program `name` in the folder `prefix/bin`.
    pub fn under(prefix: &str, name: &str) -> Self {
        let bin = Path::new(prefix.trim()).join("bin");
        Self::of(bin.join(name).with_extension(EXE_EXTENSION))
    }

    /// The files and folders that the tool needs. Not all of them exist.
    pub fn parts(&self) -> Vec<PathBuf> {
        let real = fs::canonicalize(&self.program).unwrap_or_else(|_| self.program.clone());
        let others = self.other_prefixes.iter().map(PathBuf::as_path);
        // A link or a launcher in `~/bin` does not make `~/lib` part of a toolchain.
        let home = dirs::home_dir();
        let others = others
            .chain(prefix_of(&self.program))
            .filter(|&prefix| Some(prefix) != home.as_deref());
        let mut parts = Vec::new();
        for prefix in others.chain(prefix_of(&real)) {
            parts.extend(LIBRARIES.iter().map(|part| prefix.join(part)));
        }
        // A compiler starts the programs beside it, such as the linker.
        parts.extend(prefix_of(&real).map(|prefix| prefix.join("bin")));
        parts.push(real);
        parts
    }
}

/// `/opt/jdk` for `/opt/jdk/bin/java`.
pub fn prefix_of(program: &Path) -> Option<&Path> {
    let folder = program.parent()?;
    folder.parent().filter(|_| folder.ends_with("bin"))
}
